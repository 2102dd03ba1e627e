import { render } from "preact";
import { assetUrl, homeUrl } from "./runtime/assets";
import type { FightView } from "./runtime/protocol";
import { AppState } from "./storage/appState";
import { OpenMelee } from "./storage/melee";
import type { AddressBar } from "./storage/place";
import { App } from "./ui/App";
import { dropSecondTaps } from "./ui/doubleTaps";
import { type Hosted, HostedScreen } from "./ui/Hosted";
import type { Link } from "./ui/importing/ImportListener";
import type { Offer } from "./ui/Notices";
import { type Theme, themer } from "./ui/theme";

/** What Tussle's own hosts add. It is private: `docs/hosting.md` has all that is public. */
export interface Hosting {
  /** Once this is set, the element draws it and runs no Python. */
  hosted?: Hosted;
  offer?: Offer;
  link?: Link;
  theme?: Theme;
  /** It must be given before the element first draws. */
  addressBar?: AddressBar;
}

/** The whole interface. It gains `data-ready` once Python has answered a request. */
export class TussleTable extends HTMLElement {
  // Preact makes nodes with their root's registry, which fails once that is another window's.
  readonly #root = this.attachShadow({ mode: "open", customElementRegistry: null });
  #hosting: Hosting = {};
  #app: AppState | undefined;
  #told: FightView | undefined;
  #setTheme: ((theme: Theme) => void) | undefined;

  constructor() {
    super();
    dropSecondTaps(this.#root);
  }

  get _hosting(): Hosting {
    return this.#hosting;
  }

  _host(changes: Hosting): void {
    this.#hosting = { ...this.#hosting, ...changes };
    queueMicrotask(() => this.#draw());
  }

  connectedCallback(): void {
    addFonts(this.ownerDocument);
    // A sheet that is made, unlike a style element, passes a strict content security policy.
    const sheet = new (this.ownerDocument.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(STYLES);
    this.#root.adoptedStyleSheets = [sheet];
    this.#setTheme = themer(sheet, this);
    queueMicrotask(() => this.#draw());
  }

  disconnectedCallback(): void {
    // Moving the element disconnects it for a moment, which should not restart Python.
    queueMicrotask(() => {
      if (this.isConnected) return;
      render(null, this.#root);
      this.#app?.close();
      this.#app = undefined;
      this.removeAttribute("data-ready");
    });
  }

  #draw(): void {
    if (!this.isConnected) return;
    const { hosted, offer, link, theme } = this.#hosting;
    if (theme) this.#setTheme?.(theme);
    if (hosted) {
      render(<HostedScreen hosted={hosted} hasFocus={this.#hasFocus} />, this.#root);
      this.toggleAttribute("data-ready", hosted.kind !== "waiting");
      return;
    }
    this.#app ??= this.#openApp();
    const app = this.#app;
    render(
      <App app={app} element={this} offer={offer} link={link} onDrawn={() => this.#tell(app)} />,
      this.#root,
    );
  }

  get #hasFocus(): boolean {
    return this.#root.activeElement !== null;
  }

  #openApp(): AppState {
    // Two copies of the site on one origin keep their things apart.
    const name = this.getAttribute("storage") ?? "";
    const home = location.protocol === "file:" ? "file" : homeUrl().pathname;
    return new AppState(
      name === "none" ? null : `tussle:${home}:${name}`,
      this.getAttribute("ruleset"),
      this.#hosting.addressBar,
    );
  }

  #tell({ isReady, contest }: AppState): void {
    const emit = (type: string, detail?: object) =>
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    if (isReady && !this.hasAttribute("data-ready")) {
      this.setAttribute("data-ready", "");
      emit("tussle-ready");
    }
    const view = contest instanceof OpenMelee ? contest.view : contest?.bout;
    if (!contest || !view || view === this.#told) return;
    this.#told = view;
    const { ruleset, round } = view;
    const ending = "ending" in view ? view.ending : null;
    emit("tussle-change", { ruleset, round, ending, saved: contest.stored?.text });
  }
}

/** A shadow root cannot declare fonts, so they go on the document. */
export function addFonts(document: Document): void {
  const present = new Set([...document.fonts].map((font) => font.family));
  for (const [family, file] of Object.entries({ TussleDisplay: "fraunces", TussleText: "inter" })) {
    if (present.has(family)) continue;
    const source = `url("${assetUrl(`fonts/${file}.woff2`)}")`;
    document.fonts.add(new FontFace(family, source, { weight: "100 900", display: "swap" }));
  }
}

export function defineTable(): void {
  if (!customElements.get("tussle-table")) customElements.define("tussle-table", TussleTable);
}
