import type { Problem } from "../../runtime/protocol";
import { download } from "../../storage/files";
import type { StoredItem } from "../../storage/items";
import type { OpenFile } from "../../storage/openFile";
import { useApp } from "../context";
import { FilePicker } from "../forms/FilePicker";
import { ProblemText, useAttempt } from "../forms/useAttempt";
import { useReview } from "../house/PageRules";
import { Page } from "../Page";

interface Props {
  file: OpenFile;
  stored: StoredItem;
  problem: Problem;
}

/** Something stored that this version cannot play on, or that needs a house rule. */
export function Unopened({ file, stored, problem }: Props) {
  const { needs, story, field } = problem;
  const title = needs
    ? `This ${stored.kind} needs a house rule`
    : `The saved ${stored.kind} could not be opened`;
  return (
    <Page title={title}>
      <ProblemText problem={problem} />
      <p>It stays under Saved, exactly as it was.</p>
      {field === "house_rule" && <WaysOn file={file} needs={needs} />}
      {story && (
        <details class="fold" open={Boolean(needs)}>
          <summary>Its story</summary>
          {story.map((line, index) => (
            <p key={index}>{line}</p>
          ))}
        </details>
      )}
      <button
        type="button"
        class="chip"
        onClick={() => download(stored.title, "json", stored.text)}
      >
        Download it as it was saved
      </button>
    </Page>
  );
}

function WaysOn({ file, needs }: { file: OpenFile; needs: Problem["needs"] }) {
  const { houseRules } = useApp();
  const [review, dialog] = useReview();
  const { problem, attempt } = useAttempt();
  const kept = houseRules.kept.find(({ hash }) => hash === needs?.hash);
  const isAbsent = needs && !needs.is_changed && !kept;
  return (
    <div class="chips">
      {needs?.is_changed && (
        <button type="button" class="primary" onClick={() => attempt(() => file.adopt())}>
          Play on under the new version
        </button>
      )}
      {kept && (
        <button type="button" onClick={() => review([kept])}>
          Switch {kept.file} on
        </button>
      )}
      <FilePicker label={isAbsent ? `Add ${needs.file}` : "Add another version"} onFiles={review} />
      <ProblemText problem={problem} />
      {dialog}
    </div>
  );
}
