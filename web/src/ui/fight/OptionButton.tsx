import type { Option, OptionOdds } from "../../runtime/protocol";

interface Props {
  option: Option;
  odds: OptionOdds | undefined;
  isPending: boolean;
  /** How much of the time the advice would choose it. */
  share: number;
  onClick: () => void;
}

export function OptionButton({ option, odds, isPending, share, onClick }: Props) {
  const percent = Math.round(100 * share);
  return (
    <button type="button" onClick={onClick}>
      <span class="name">{option.label}</span> <small>{option.effect}</small>{" "}
      {(odds || isPending) && (
        <span class="odds">
          <b>{odds?.chance.text}</b> <span title={odds?.damage?.text}>{odds?.damage?.brief}</span>
        </span>
      )}
      {percent > 0 && (
        <span class="advised">{percent < 100 ? `Advised ${percent}%` : "Advised"}</span>
      )}
    </button>
  );
}
