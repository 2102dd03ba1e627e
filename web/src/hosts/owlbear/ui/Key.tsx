// The room's key, as a referee meets it.
import { useId, useState } from "preact/hooks";
import { failure } from "../../../runtime/protocol";
import { ProblemText, useAttempt } from "../../../ui/forms/useAttempt";
import type { Vault } from "../vault";
import { problemOf } from "./players";

/** What a referee sees in a browser that lacks the key. */
export function Locked({ vault }: { vault: Vault }) {
  const { problem, attempt } = useAttempt();
  const [typed, setTyped] = useState("");
  const id = useId();
  const make = () => attempt(() => problemOf(vault.make()));
  const unlock = async () =>
    vault.accept(typed) ? null : failure("is not this room's", "The key").error;

  if (!vault.isMade) {
    return (
      <main class="page">
        <p class="muted" role="status">
          Setting up this room…
        </p>
        <ProblemText problem={problem} />
        <button type="button" onClick={make}>
          Try again
        </button>
      </main>
    );
  }
  return (
    <main class="page pane">
      <h2>This browser needs the room's key</h2>
      <p>
        The fighters and holds here are encrypted, so that players cannot read them. Open this room
        in the browser that you last used as well, and the key comes over by itself.
      </p>
      <div class="field">
        <label for={id}>Or paste the key, from Rules in that browser</label>
        <input
          id={id}
          type="password"
          autocomplete="off"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </div>
      <ProblemText problem={problem} />
      <button type="button" class="primary" onClick={() => attempt(unlock)}>
        Unlock
      </button>
      <details class="fold">
        <summary>The key is lost</summary>
        <div class="stack">
          <p>
            With a new key, you choose the rules and tie the tokens again. All holds and stories are
            lost.
          </p>
          <button type="button" onClick={make}>
            Start afresh
          </button>
        </div>
      </details>
    </main>
  );
}

export function KeyBox({ vault }: { vault: Vault }) {
  return (
    <details class="fold" open={!vault.isKept}>
      <summary>The room's key</summary>
      <div class="stack">
        <small>
          {vault.isKept ? "Only this browser has it." : "This browser will not store it."} Keep a
          copy where players cannot see it. You need it to go on with this room's fights in another
          browser, or if this one's storage is cleared.
        </small>
        <textarea
          readOnly
          rows={3}
          aria-label="The room's key"
          value={vault.key}
          onFocus={(event) => event.currentTarget.select()}
        />
      </div>
    </details>
  );
}
