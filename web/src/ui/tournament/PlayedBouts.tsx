import { useState } from "preact/hooks";
import type { PlayedBout, View } from "../../runtime/protocol";
import { download } from "../../storage/files";
import type { OpenTournament } from "../../storage/tournament";
import { BoutStory } from "../bout/BoutStory";
import { BoutProvider } from "../context";
import { Dialog } from "../Dialog";
import { ProblemText, useAttempt } from "../forms/useAttempt";
import { Paged } from "../Paged";

/** Lists every bout that was played by hand. Each opens to its story. */
export function PlayedBouts({ contest, bouts }: { contest: OpenTournament; bouts: PlayedBout[] }) {
  const [open, setOpen] = useState<{ title: string; saved: string; view: View }>();
  const { problem, attempt } = useAttempt();
  if (bouts.length === 0) return null;

  async function show({ id, title }: PlayedBout) {
    const { result, error } = await contest.read(id);
    setOpen(result && { title, ...result });
    return error ?? null;
  }

  const row = (bout: PlayedBout) => (
    <li key={bout.id}>
      <button type="button" class="words" onClick={() => attempt(() => show(bout))}>
        <span class="name">{bout.title}</span> <small>{bout.note}</small>
      </button>
    </li>
  );
  const { send, slice } = contest;
  return (
    <section class="stack" aria-label="Played by hand">
      <h2>Played by hand</h2>
      <ProblemText problem={problem} />
      <Paged class="listing" items={bouts} draw={row} />
      {open && (
        <Dialog title={open.title} onClose={() => setOpen(undefined)}>
          <div class="dialog-body">
            {/* Without the referee's part of the view, the story offers no way to change it. */}
            <BoutProvider value={{ view: { ...open.view, referee: null }, send, slice }}>
              <BoutStory />
            </BoutProvider>
            <button type="button" onClick={() => download(open.title, "json", open.saved)}>
              Export the bout as a file
            </button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
