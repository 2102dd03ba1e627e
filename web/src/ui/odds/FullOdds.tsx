import type { OddsRequest } from "../../runtime/oddsRequests";
import type { Option, OptionOdds } from "../../runtime/protocol";
import { fighterIn, useFight } from "../context";
import { Dialog } from "../Dialog";
import { Figures } from "../Figures";
import { Notes, OddsProgress, useOdds } from "./useOdds";

export const isFor = (option: Option) => (each: { id: string; target: string | null }) =>
  each.id === option.id && (each.target === null || each.target === option.target);

export const isCertain = ({ chance }: OptionOdds): boolean => chance.low === "1/1";

export type ButtonOddsRequest = Extract<OddsRequest, { op: "odds" | "odds-melee" }>;

interface Props {
  fighter: string | null;
  request: ButtonOddsRequest;
  options: Option[];
  onClose: () => void;
}

/** Every option against every reply, with the exact fractions. */
export function FullOdds({ fighter, request, options, onClose }: Props) {
  const { view, slice } = useFight();
  const job = useOdds(slice, { ...request, full: true }, view);
  const name = fighterIn(view, fighter)?.name;
  const refused = options.filter((option) => option.refusal);
  const tables = (some: Option[]) =>
    some.map((option) => {
      const odds = job.found?.options.find(isFor(option));
      return odds && <Table key={option.id} option={option} odds={odds} />;
    });
  return (
    <Dialog title={name ? `${name}'s odds` : "The odds"} onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds no control */}
      <div class="dialog-body" tabIndex={0}>
        <OddsProgress job={job} />
        <Notes notes={job.found?.notes} />
        {tables(options.filter((option) => !option.refusal))}
        {job.found && refused.length > 0 && (
          <details class="fold">
            <summary>If the referee allows another</summary>
            <div class="stack">{tables(refused)}</div>
          </details>
        )}
      </div>
    </Dialog>
  );
}

function Table({ option, odds }: { option: Option; odds: OptionOdds }) {
  const { chance, damage, table = [] } = odds;
  const summary = (
    <>
      <b>{option.label}</b>{" "}
      <small>
        {chance.text}
        {table.length === 0 && !isCertain(odds) && ` (${chance.low})`}
        {damage && `, ${damage.text}`}
        {damage && table.length === 0 && ` (${damage.low})`}
      </small>
    </>
  );
  if (table.length === 0) return <p>{summary}</p>;
  return (
    <Figures
      caption={summary}
      headings={["If the reply is", "Chance", ...(damage ? ["Damage"] : [])]}
      rows={table.map((row) => [
        row.reply,
        exactly(row.chance_text, row.chance),
        ...(damage ? [exactly(row.damage_text, row.damage)] : []),
      ])}
    />
  );
}

const exactly = (rounded: string, fraction: string) => (
  <>
    {rounded} <small>{fraction}</small>
  </>
);
