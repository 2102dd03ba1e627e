import { type Slicer, startsJob } from "../runtime/oddsRequests";
import type { Outcome, Problem, TournamentMove, TournamentView, View } from "../runtime/protocol";
import { OpenContest } from "./bout";

type Opening = [restored: TournamentView | undefined, playing?: TournamentView, bout?: View];

export class OpenTournament extends OpenContest {
  view: TournamentView | undefined;
  /** The match that is being played, if one is. */
  match: string | undefined;
  protected readonly itemRequest = {
    op: "page-tournament",
    tournament: this.name,
    bout: this.name,
  };

  readonly forecast: Slicer = (request) =>
    this.python.post(startsJob(request) ? { ...request, tournament: this.name } : request);

  override close(): void {
    super.close();
    void this.enqueue(() => this.python.post({ op: "tournament-close", tournament: this.name }));
  }

  async ask(move: TournamentMove): Promise<Outcome<TournamentView>> {
    const requests = [{ ...move, tournament: this.name }, this.itemRequest];
    const { result, error } = await this.change<[TournamentView]>(requests, ([view]) => {
      this.opened([view]);
    });
    return error ? { error } : { result: result[0] };
  }

  async play(match: string): Promise<Problem | null> {
    const requests = [...this.#playing(match), this.itemRequest];
    const made = await this.change<[TournamentView, View]>(requests, (results) => {
      this.match = match;
      this.opened([undefined, ...results]);
    });
    return made.error ?? null;
  }

  protected opening(saved: string): object[] {
    const restore = { op: "tournament-restore", tournament: this.name, saved };
    return [restore, ...(this.match ? this.#playing(this.match) : [])];
  }

  protected opened([restored, playing, bout]: Opening): void {
    this.view = playing ?? restored;
    this.bout = bout;
    if (!bout) this.match = undefined;
  }

  #playing(match: string): object[] {
    const play = { op: "tournament-play", tournament: this.name, match, bout: this.name };
    return [play, this.about({ op: "view" })];
  }
}
