// Which screen is up. Tussle's own page has that in its address, and an embed has it in storage.

/** The kinds of saved item that open on a screen of their own. */
const PLAYABLE = ["bout", "melee", "tournament"] as const;
export type Playable = (typeof PLAYABLE)[number];

export const isPlayableKind = (kind: string): kind is Playable =>
  PLAYABLE.some((each) => each === kind);

const SCREENS = ["setup", "saved", "roster", "lab", "crib", "table-rules", ...PLAYABLE] as const;
type Screen = (typeof SCREENS)[number];

export const isScreen = (name: string): name is Screen => SCREENS.some((each) => each === name);

export interface Place {
  screen: Screen;
  ruleset: string;
  /** The bout, melee or tournament, in the store. */
  id?: string | undefined;
  match?: string | undefined;
  /** The maneuver that the first screen will start a bout with. */
  maneuver?: string | undefined;
}

export interface AddressBar {
  /** Returns as much of a place as the address gives. With no screen, it is the first one. */
  read(): Partial<Place>;
  /** Back will return from a place that `isNew`. Any other replaces the one that is showing. */
  write(place: Place, isNew: boolean): void;
  /** Returns to the screen that this one was opened from. It is false if there was none. */
  back(): boolean;
  /** Calls the listener after Back or Forward. Returns a function that stops the calls. */
  watch(listener: () => void): () => void;
}

/** A place that was noted before screens had addresses has no `version`. */
type Noted = Place & { version?: 2 };

// Even naming one of these throws where storage is blocked.
const STORAGES = [() => sessionStorage, () => localStorage];

/** Returns where a visit begins: at its address, or else where an embed or an older version was. */
export function firstPlace(key: string | null, bar: AddressBar | undefined): Partial<Place> {
  const { version, ...last } = lastPlace(key) ?? ({} as Partial<Noted>);
  const addressed = bar?.read();
  if (!addressed || !(version || addressed.screen)) return last;
  return { ...last, screen: "setup", id: undefined, match: undefined, ...addressed };
}

function lastPlace(key: string | null): Noted | undefined {
  for (const storage of key === null ? [] : STORAGES) {
    try {
      const place = JSON.parse(storage().getItem(key ?? "") ?? "");
      if (isScreen(place.screen)) return place;
    } catch {
      // Then the other may know.
    }
  }
  return undefined;
}

export function notePlace(key: string | null, place: Place): void {
  for (const storage of key === null ? [] : STORAGES) {
    try {
      storage().setItem(key ?? "", JSON.stringify({ ...place, version: 2 }));
    } catch {
      // The store still lists everything.
    }
  }
}
