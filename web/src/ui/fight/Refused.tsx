import type { Option } from "../../runtime/protocol";
import { useFight } from "../context";
import { listed } from "../format";
import { RuleLink } from "../Rules";

/** A reason that refuses more options than this is given only once. */
const MOST_REPEATS = 2;

interface Props {
  options: Option[];
  onAllow: (option: Option) => void;
}

/** The refused options, folded away. Those with a reason of their own come first. */
export function Refused({ options, onAllow }: Props) {
  const { view } = useFight();
  if (options.length === 0) return null;
  const reasons = new Set(options.map(({ refusal }) => refusal?.reason));
  const shared = [...reasons]
    .map((reason) => options.filter(({ refusal }) => refusal?.reason === reason))
    .filter((alike) => alike.length > MOST_REPEATS);
  const single = options.filter((option) => !shared.some((alike) => alike.includes(option)));
  const allow = (option: Option, text: string) => (
    <button
      key={option.id}
      type="button"
      class="chip"
      aria-label={`Allow anyway: ${option.label}`}
      onClick={() => onAllow(option)}
    >
      {text}
    </button>
  );
  return (
    <details class="fold refused" onToggle={reveal}>
      <summary>Not allowed now ({options.length})</summary>
      <ul>
        {single.map((option) => (
          <li key={option.id}>
            <div>
              <b>{option.label}.</b> <Reason option={option} />
            </div>
            {view.referee && allow(option, "Allow anyway")}
          </li>
        ))}
        {shared.map((alike) => (
          <li key={alike[0]?.id} class="shared">
            <div>
              {!view.referee && <b>{listed(alike.map(({ label }) => label))}. </b>}
              <Reason option={alike[0]} />
            </div>
            {view.referee && (
              <div class="chips">
                <small>Allow anyway:</small>
                {alike.map((option) => allow(option, option.label))}
              </div>
            )}
          </li>
        ))}
      </ul>
    </details>
  );
}

/** The fold is the last thing in a panel that scrolls, so it would open out of sight. */
function reveal({ currentTarget }: { currentTarget: HTMLDetailsElement }): void {
  if (currentTarget.open) currentTarget.scrollIntoView({ block: "nearest" });
}

function Reason({ option }: { option: Option | undefined }) {
  return (
    <>
      {option?.refusal?.reason}. <RuleLink id={option?.refusal?.rule ?? ""} />
    </>
  );
}
