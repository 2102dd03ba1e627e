import type { TournamentView } from "../../runtime/protocol";

export function Standings({ standings: { columns, rows } }: Pick<TournamentView, "standings">) {
  return (
    <table class="standings">
      <caption>Standings</caption>
      <thead>
        <tr>
          {["Place", "Name", ...columns].map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ place, name, figures }) => (
          <tr key={name}>
            <td>{place}</td>
            <th scope="row">{name}</th>
            {figures.map((figure, index) => (
              <td key={index}>{figure}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
