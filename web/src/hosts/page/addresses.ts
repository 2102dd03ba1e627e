// Each screen's address, so that Back, Forward and a reload go where a person expects.
import { LINK_MARK } from "../../storage/files";
import { type AddressBar, isScreen, type Place } from "../../storage/place";

function addressOf({ screen, id, match, ruleset }: Place): string {
  const parts = screen === "crib" ? [screen, ruleset] : [screen, id, match];
  const path = parts.flatMap((part) => (part ? encodeURIComponent(part) : [])).join("/");
  return location.href.replace(/#.*/, "") + (screen === "setup" ? "" : `#/${path}`);
}

function partsOf(hash: string): string[] {
  try {
    return hash.split("/").slice(1).map(decodeURIComponent);
  } catch {
    return [];
  }
}

export const holdsLink = (): boolean => location.hash.startsWith(LINK_MARK);

/** The browser's own address bar. Only Tussle's own page may use it, and never an embed. */
export class BrowserAddressBar implements AddressBar {
  #shown: Place | undefined;

  read(): Partial<Place> {
    const [screen = "", id, match] = partsOf(location.hash);
    // What was picked on the first screen is no part of its address, but Back returns to it.
    const { ruleset, maneuver } = history.state ?? {};
    const picked = ruleset ? { ruleset, maneuver } : {};
    if (screen === "crib" && id) return { screen, ruleset: id };
    return isScreen(screen) ? { ...picked, screen, id, match } : picked;
  }

  write(place: Place, isNew: boolean): void {
    const isSame = JSON.stringify(place) === JSON.stringify(this.#shown);
    this.#shown = place;
    // Until a shared link is in the store it stays in the bar, so that a reload loses nothing.
    if (holdsLink() || (isSame && location.href === addressOf(place))) return;
    const state = { ...place, hasPrevious: isNew || this.#hasPrevious };
    history[isNew ? "pushState" : "replaceState"](state, "", addressOf(place));
  }

  back(): boolean {
    if (this.#hasPrevious) history.back();
    return this.#hasPrevious;
  }

  /** Whether the entry before this one in the tab's history is one of Tussle's screens. */
  get #hasPrevious(): boolean {
    return history.state?.hasPrevious === true;
  }

  /** Replaces a shared link with the address of the screen that is up. */
  readonly dropLink = (): void => {
    if (this.#shown) history.replaceState(this.#shown, "", addressOf(this.#shown));
  };

  watch(listener: () => void): () => void {
    const follow = () => holdsLink() || listener();
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }
}
