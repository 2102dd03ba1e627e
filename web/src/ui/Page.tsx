import type { ComponentChildren } from "preact";
import { useApp } from "./context";
import { Notices } from "./Notices";
import { useLostFocus } from "./useLostFocus";

const LINKS = [
  ["saved", "Saved"],
  ["roster", "Roster"],
  ["table-rules", "Table rules"],
] as const;

interface Props {
  title: string;
  class?: string;
  children: ComponentChildren;
}

/** The frame of every screen but a bout's and a tournament's. */
export function Page({ title, class: kind = "", children }: Props) {
  const app = useApp();
  const isHome = app.place.screen === "setup";
  const link = (label: string, onClick: () => void) => (
    <button key={label} type="button" class="quiet" onClick={onClick}>
      {label}
    </button>
  );
  return (
    <>
      <header class="bar">
        <h1 class="wordmark">Tussle</h1>
        <nav aria-label="Screens">
          {isHome
            ? LINKS.map(([screen, label]) => link(label, () => app.go({ screen })))
            : link("Back", () => app.back())}
        </nav>
      </header>
      <main class={`setup ${kind}`}>
        <Notices />
        <Headline title={title} />
        {children}
      </main>
    </>
  );
}

/** This is a separate component so that it asks for the focus before anything below it. */
function Headline({ title }: { title: string }) {
  return (
    <h2 ref={useLostFocus<HTMLHeadingElement>()} class="headline" tabIndex={-1}>
      {title}
    </h2>
  );
}
