import type { Option } from "../../runtime/protocol";
import { useRoom } from "./context";

interface Props {
  options: Option[];
  onAllow(option: Option): void;
}

/** Gives each reason for a refusal once, with all that it refuses. A referee can allow any. */
export function Refusals({ options, onAllow }: Props) {
  const { text, identity } = useRoom().seat.host;
  const isReferee = identity.isReferee(identity.me());
  const reasons = new Map(options.flatMap(({ refusal: r }) => (r ? [[r.reason, r.rule]] : [])));
  return [...reasons].map(([reason, id]) => {
    const refused = options.filter(({ refusal }) => refusal?.reason === reason);
    return (
      <div key={reason} class="tussle-refused">
        <p>
          {reason}. {id && <small>{text("rule", { id })}</small>}
        </p>
        {isReferee ? (
          <div class="tussle-buttons">
            <small>{text("allow")}:</small>
            {refused.map((option) => (
              <button
                key={`${option.id} ${option.target}`}
                type="button"
                aria-label={`${text("allow")}: ${option.label}`}
                onClick={() => onAllow(option)}
              >
                {option.label}
              </button>
            ))}
          </div>
        ) : (
          <small>{text("refused", { names: refused.map(({ label }) => label).join(" · ") })}</small>
        )}
      </div>
    );
  });
}
