// Where a tab is, so that a reload returns there. A new tab begins where the last one was.

/** The kinds of saved item that open on a screen of their own. */
const PLAYABLE = ["bout", "melee", "tournament"] as const;
export type Playable = (typeof PLAYABLE)[number];

export const isPlayableKind = (kind: string): kind is Playable =>
  PLAYABLE.some((each) => each === kind);

export const SCREENS = ["setup", "saved", "roster", "lab", "crib", ...PLAYABLE] as const;
export type Screen = (typeof SCREENS)[number];

export interface Place {
  screen: Screen;
  ruleset: string;
  /** The bout, melee or tournament, in the store. */
  id?: string | undefined;
  match?: string | undefined;
}

// Even naming one of these throws where storage is blocked.
const STORAGES = [() => sessionStorage, () => localStorage];

export function lastPlace(key: string | null): Place | undefined {
  for (const storage of key === null ? [] : STORAGES) {
    try {
      const place = JSON.parse(storage().getItem(key ?? "") ?? "");
      if (SCREENS.includes(place.screen)) return place;
    } catch {
      // Then the other may know.
    }
  }
  return undefined;
}

export function notePlace(key: string | null, place: Place): void {
  for (const storage of key === null ? [] : STORAGES) {
    try {
      storage().setItem(key ?? "", JSON.stringify(place));
    } catch {
      // The store still lists everything.
    }
  }
}
