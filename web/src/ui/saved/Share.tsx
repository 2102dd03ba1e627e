import { useContext, useEffect, useId, useRef, useState } from "preact/hooks";
import { homeUrl } from "../../runtime/assets";
import type { Contest } from "../../storage/appState";
import { download, LINK_MARK } from "../../storage/files";
import { useApp } from "../context";
import { Dialog } from "../Dialog";
import { CloseMenu } from "../referee/RefereeMenu";

const WHOLE = "It holds the whole fight, secrets included, and no server sees it.";
const PASTE = "A friend pastes it anywhere in their own Tussle.";

/** A friend cannot open an address on this device, but can paste what follows it. */
function linking({ href, hostname, protocol }: URL) {
  if (!protocol.startsWith("http"))
    return { label: "Code", lead: LINK_MARK, hint: `${PASTE} ${WHOLE}` };
  const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);
  const hint = isLocal ? `It opens only on this computer. ${PASTE} ${WHOLE}` : WHOLE;
  return { label: "Link", lead: href + LINK_MARK, hint };
}

export function Share({ contest }: { contest: Contest }) {
  const [isOpen, setOpen] = useState(false);
  const closeMenu = useContext(CloseMenu);
  const link = linking(homeUrl());
  const { stored } = contest;
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Share or export
      </button>
      {isOpen && stored && (
        <Dialog title="Share or export" onClose={closeMenu}>
          <div class="dialog-body">
            <Copyable {...link} request={contest.linkRequest} />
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
