import type { ComponentProps } from "preact";
import { rulesetNamed } from "../runtime/catalogue";
import type { Slicer } from "../runtime/oddsRequests";
import type { Describer, Problem, Ruleset, View } from "../runtime/protocol";
import { BoutScreen } from "./bout/BoutScreen";
import { BoutProvider, GameProvider, type Send } from "./context";
import { ProblemText, useAttempt } from "./forms/useAttempt";
import { MeleeScreen } from "./melee/MeleeScreen";
import { type WorldRulesProps, WorldRulesScreen } from "./setup/WorldRulesScreen";

interface HostedBout {
  describe: Describer;
  /** The rulesets that house rules add. */
  house: Ruleset[];
  slice: Slicer;
  view: View;
  send: Send;
  notices: string[];
  actions: { label: string; run: () => Promise<Problem | null> }[];
}

interface HostedMelee extends Pick<ComponentProps<typeof MeleeScreen>, "melee" | "view"> {
  describe: Describer;
  /** The rulesets that house rules add. */
  house: Ruleset[];
  notices: string[];
}

/** What to draw, for a host that runs the rules somewhere else. */
export type Hosted =
  | { kind: "waiting"; text: string }
  | ({ kind: "bout" } & HostedBout)
  | ({ kind: "melee" } & HostedMelee)
  | ({ kind: "world-rules" } & WorldRulesProps);

export function HostedScreen({ hosted, hasFocus }: { hosted: Hosted; hasFocus: boolean }) {
  if (hosted.kind === "world-rules") return <WorldRulesScreen {...hosted} />;
  if (hosted.kind === "waiting") {
    return (
      <main class="splash">
        <h1 class="wordmark">Tussle</h1>
        <p role="status">{hosted.text}</p>
      </main>
    );
  }
  const { describe, view } = hosted;
  const notices = hosted.notices.map((notice) => (
    <p key={notice} class="notice kept" role="status">
      {notice}
    </p>
  ));
  return (
    <GameProvider
      value={{
        describe,
        ruleset: rulesetNamed(view.ruleset, hosted.house),
        options: view.options,
        tableRules: view.table_rules,
      }}
    >
      {hosted.kind === "melee" ? (
        <MeleeScreen melee={hosted.melee} view={hosted.view} notices={notices} tools={null} />
      ) : (
        <BoutProvider value={{ ...hosted, leavesFocus: !hasFocus }}>
          <BoutScreen
            notices={notices}
            actions={hosted.actions.map((action) => <Action key={action.label} {...action} />)}
          />
        </BoutProvider>
      )}
    </GameProvider>
  );
}

function Action({ label, run }: HostedBout["actions"][number]) {
  const { problem, attempt } = useAttempt();
  return (
    <>
      <button type="button" onClick={() => attempt(run)}>
        {label}
      </button>
      <ProblemText problem={problem} />
    </>
  );
}
