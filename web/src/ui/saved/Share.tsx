import { useEffect, useId, useRef, useState } from "preact/hooks";
import { homeUrl } from "../../runtime/assets";
import type { Contest } from "../../storage/appState";
import { download, LINK_MARK } from "../../storage/files";
import { useApp } from "../context";
import { Dialog } from "../Dialog";

export function Share({ contest }: { contest: Contest }) {
  const [isOpen, setOpen] = useState(false);
  const { stored } = contest;
  return (
    <>
      <button type="button" class="chip" onClick={() => setOpen(true)}>
        Share or export
      </button>
      {isOpen && stored && (
        <Dialog title="Share or export" onClose={() => setOpen(false)}>
          <div class="dialog-body">
            <Copyable
              label="Link"
              hint="It holds the whole fight, secrets included, and no server sees it."
              request={contest.linkRequest}
              lead={homeUrl().href + LINK_MARK}
            />
            <Copyable
              label="Story"
              hint="As Markdown, for notes or a chat."
              request={contest.storyRequest}
              lead=""
            />
            <button type="button" onClick={() => download(stored.title, "json", stored.text)}>
              Export the {stored.kind} as a file
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

interface CopyableProps {
  label: string;
  hint: string;
  request: Contest["linkRequest" | "storyRequest"];
  lead: string;
}

function Copyable({ label, hint, request, lead }: CopyableProps) {
  const { python } = useApp();
  const [text, setText] = useState("");
  const [said, say] = useState("");
  const area = useRef<HTMLTextAreaElement>(null);
  const asked = useRef(request);
  const id = useId();
  useEffect(() => {
    python.post(asked.current).then(({ result, error }) => {
      if (error) say(`${error.problem}.`);
      else setText(lead + result.text);
    });
  }, [python, lead]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      say("Copied.");
    } catch {
      // A page on plain http has no clipboard.
      area.current?.select();
      say("It is selected: copy it from the box.");
    }
  }

  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea id={id} ref={area} readOnly rows={3} value={text} />
      <small>{hint}</small>
      <div class="chips">
        <button type="button" disabled={!text} onClick={copy}>
          Copy the {label.toLowerCase()}
        </button>
        <small role="status">{said}</small>
      </div>
    </div>
  );
}
