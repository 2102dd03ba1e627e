import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { chosenRules } from "../../../room/screens";
import { rulesetNamed } from "../../../runtime/catalogue";
import type { FoundFighter, Problem, WorldRules } from "../../../runtime/protocol";
import { AppProvider, GameProvider, useApp, useChanges, useGame } from "../../../ui/context";
import { ProblemText } from "../../../ui/forms/useAttempt";
import { PreferencesContext } from "../../../ui/usePreference";
import { usePopover } from "./state";

/** Gives the page's own search, forms and import dialog a roster, and the room's game. */
export function Library({ children }: { children: ComponentChildren }) {
  const { seat, library } = usePopover();
  useChanges(library);
  const [reply, setReply] = useState<{ result?: WorldRules; error?: Problem }>({});
  useEffect(() => void seat.command({ op: "defaults" }).then(setReply), []);
  if (!reply.result) {
    return (
      <div class="page">
        <ProblemText problem={reply.error ?? null} />
        {!reply.error && (
          <p class="muted empty" role="status">
            Starting the rules…
          </p>
        )}
      </div>
    );
  }
  const chosen = chosenRules(seat);
  const ruleset = rulesetNamed(chosen.grapple || reply.result.grapple);
  const options = chosen.options[ruleset.id] ?? {};
  return (
    <AppProvider value={library}>
      <PreferencesContext.Provider value={library.preferences}>
        <GameProvider value={{ describe: library.python.describe, ruleset, options }}>
          {children}
        </GameProvider>
      </PreferencesContext.Provider>
    </AppProvider>
  );
}

/** Returns the fighter that each of these tokens' names suggests, once that is known. */
export function useOffers(names: string[]): Map<string, FoundFighter | null> | undefined {
  const { roster } = useApp();
  const { ruleset, options } = useGame();
  const distinct = [...new Set(names)];
  const asked = JSON.stringify([distinct, ruleset.id, options, useChanges(roster)]);
  const [last, setLast] = useState<[string, (FoundFighter | null)[]]>();
  useEffect(() => {
    const wanted = { names: distinct, ruleset: ruleset.id, options };
    void roster.offers(wanted).then((found) => setLast([asked, found]));
  }, [asked]);
  if (last?.[0] !== asked) return undefined;
  return new Map(distinct.map((name, index) => [name, last[1][index] ?? null]));
}
