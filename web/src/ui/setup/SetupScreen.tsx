import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Rules } from "../../runtime/client";
import type { Described, Opening, Problem, Ruleset, SideId } from "../../runtime/protocol";
import { GameProvider } from "../context";
import { Fields } from "../forms/Fields";
import { FighterPicker, PickedFighter } from "../forms/FighterPicker";
import { ProblemText, useAttempt } from "../forms/useAttempt";
import { Credits } from "../Rules";
import type { Store } from "../store";
import { sheetsOf, useDraft } from "./useDraft";

interface Props {
  rules: Rules;
  store: Store;
  rulesets: Ruleset[];
  onStart: (opening: Opening) => Promise<Problem | null>;
  onBack: (() => void) | undefined;
  children: ComponentChildren;
}

export function SetupScreen({ rules, store, rulesets, onStart, onBack, children }: Props) {
  const [draft, setDraft] = useDraft(rules, store, rulesets);
  const { problem, attempt } = useAttempt();
  if (!draft) return null;
  const { ruleset, options } = draft;
  const start = () =>
    onStart({ op: "start", ruleset: ruleset.id, fighters: sheetsOf(draft), options });

  return (
    <GameProvider value={{ rules, ruleset }}>
      <header class="bar">
        <h1 class="wordmark">Tussle</h1>
        {onBack && (
          <button type="button" class="quiet" onClick={onBack}>
            Back to the bout
          </button>
        )}
      </header>
      <main class="setup">
        {children}
        <h2 class="headline">What is happening?</h2>
        <div class="activities">
          {rulesets.map((each) => (
            <button
              key={each.id}
              type="button"
              aria-pressed={each === ruleset}
              onClick={() => each !== ruleset && setDraft({ ...draft, ruleset: each, options: {} })}
            >
              <span class="name">{each.activity}</span>
              <span>{each.title}</span>
              <small>{each.summary}</small>
            </button>
          ))}
        </div>
        <div class="corners">
          {(["a", "b"] as const).map((side, index) => (
            <Corner
              key={side}
              side={side}
              title={ruleset.side_names[index] ?? ""}
              fighters={draft[side]}
              onChange={(fighters) => setDraft({ ...draft, [side]: fighters })}
            />
          ))}
        </div>
        <details class="fold">
          <summary>Rule options</summary>
          <Fields
            fields={ruleset.options}
            values={options}
            onChange={(changed) => setDraft({ ...draft, options: changed })}
            problem={problem}
          />
        </details>
        <div class="start">
          <ProblemText problem={problem} />
          <button type="button" class="primary large" onClick={() => attempt(start)}>
            Start
          </button>
          {onBack && <small>Starting replaces the bout that is on the table.</small>}
        </div>
      </main>
      <Credits />
    </GameProvider>
  );
}

interface CornerProps {
  side: SideId;
  title: string;
  fighters: Described[];
  onChange: (fighters: Described[]) => void;
}

function Corner({ side, title, fighters, onChange }: CornerProps) {
  const [isAdding, setAdding] = useState(false);
  const add = (fighter: Described) => {
    onChange([...fighters, fighter]);
    setAdding(false);
  };
  return (
    <section class={`corner panel side-${side}`} aria-label={title}>
      <h3>{title}</h3>
      {fighters.map((fighter, index) => (
        <PickedFighter
          key={index}
          fighter={fighter}
          onChange={(edited) =>
            onChange(edited ? fighters.with(index, edited) : fighters.toSpliced(index, 1))
          }
        />
      ))}
      {isAdding || fighters.length === 0 ? (
        <FighterPicker onPick={add} />
      ) : (
        <button type="button" class="chip" onClick={() => setAdding(true)}>
          + Add an ally
        </button>
      )}
    </section>
  );
}
