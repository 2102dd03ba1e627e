import fraunces from "@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2";
import inter from "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2";
import { render } from "preact";
import { App } from "./ui/App";
import { type Hosted, HostedScreen } from "./ui/Hosted";
import { memoryStore, type Store } from "./ui/store";

/** The whole interface. It gains `data-ready` once Python has answered a request. */
export class TussleTable extends HTMLElement {
  /** Where the bout is kept. A host sets it in the same task that adds the element. */
  store: Store = memoryStore();

  readonly #root = this.attachShadow({ mode: "open" });

  #mount: HTMLElement | undefined;

  #hosted: Hosted | undefined;

  /** Private to Tussle's own hosts: once this is set, the element draws it and runs no Python. */
  set hosted(hosted: Hosted | undefined) {
    this.#hosted = hosted;
    this.#draw();
  }

  get hosted(): Hosted | undefined {
    return this.#hosted;
  }

  connectedCallback(): void {
    addFonts(this.ownerDocument);
    queueMicrotask(() => this.#draw());
  }

  #draw(): void {
    if (!this.isConnected) return;
    const hosted = this.#hosted;
    this.#mount ??= this.#root.appendChild(this.ownerDocument.createElement("div"));
    const onReady = (ready: boolean) => this.toggleAttribute("data-ready", ready);
    render(
      <>
        <style>{STYLES}</style>
        {hosted ? (
          <HostedScreen hosted={hosted} hasFocus={this.#root.activeElement !== null} />
        ) : (
          <App store={this.store} onReady={onReady} />
        )}
      </>,
      this.#mount,
    );
    if (hosted) onReady(hosted.kind !== "waiting");
  }

  disconnectedCallback(): void {
    // Moving the element disconnects it for a moment, which should not restart Python.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#unmount();
    });
  }

  /** Preact cannot add to nodes that another window made, so a pop-out is drawn afresh. */
  adoptedCallback(): void {
    this.#unmount();
  }

  #unmount(): void {
    if (this.#mount) render(null, this.#mount);
    this.#mount?.remove();
    this.#mount = undefined;
    this.removeAttribute("data-ready");
  }
}

/** A shadow root cannot declare fonts, so they go on the document. */
function addFonts(document: Document): void {
  const present = new Set([...document.fonts].map((font) => font.family));
  for (const [family, path] of Object.entries({ TussleDisplay: fraunces, TussleText: inter })) {
    if (present.has(family)) continue;
    const source = `url("${new URL(path, import.meta.url)}")`;
    document.fonts.add(new FontFace(family, source, { weight: "100 900", display: "swap" }));
  }
}

if (!customElements.get("tussle-table")) customElements.define("tussle-table", TussleTable);
