import type { ComponentChildren } from "preact";
import { rulesetNamed } from "../../../runtime/catalogue";
import { FightProvider, GameProvider } from "../../../ui/context";
import type { Hosted } from "../../../ui/Hosted";

export type HostedMelee = Extract<Hosted, { kind: "melee" }>;

/** Gives the page's own sentences and dialogs a melee's rules and its view. */
export function InMelee({
  melee,
  children,
}: {
  melee: HostedMelee | undefined;
  children: ComponentChildren;
}) {
  if (!melee) return null;
  const { view, describe } = melee;
  return (
    <GameProvider
      value={{
        describe,
        ruleset: rulesetNamed(view.ruleset),
        options: view.options,
        tableRules: view.table_rules,
      }}
    >
      <FightProvider value={{ ...melee.melee, view }}>{children}</FightProvider>
    </GameProvider>
  );
}
