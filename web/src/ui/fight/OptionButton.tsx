import type { Option, OptionOdds } from "../../runtime/protocol";
import { isCertain } from "../odds/FullOdds";

interface Props {
  option: Option;
  odds: OptionOdds | undefined;
  /** Whether to keep room for odds, so that their arrival moves nothing. */
  keepsRoom: boolean;
  /** How much of the time the advice would choose it. */
  share: number;
  onClick: () => void;
}

export function OptionButton({ option, odds, keepsRoom, share, onClick }: Props) {
  const percent = Math.round(100 * share);
  return (
    <button type="button" onClick={onClick}>
      <span class="name">{option.label}</span> <small>{option.effect}</small>{" "}
      {keepsRoom && (
        <span class="odds">
          <b>{odds && !isCertain(odds) && odds.chance.text}</b>{" "}
          <span title={odds?.damage?.text}>{odds?.damage?.brief}</span>
        </span>
      )}
      {percent > 0 && (
        <span class="advised">{percent < 100 ? `Advised ${percent}%` : "Advised"}</span>
      )}
    </button>
  );
}
