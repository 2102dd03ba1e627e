import { type Slicer, startsJob } from "../runtime/oddsRequests";
import type {
  Outcome,
  Problem,
  Score,
  TournamentMove,
  TournamentView,
  View,
} from "../runtime/protocol";
import { type BoutRequest, OpenContest } from "./bout";
import { newId } from "./items";

type Playing = [bracket: TournamentView, bout: View, score: Score];
type Opening = [restored: TournamentView | undefined, ...Partial<Playing>];

export class OpenTournament extends OpenContest {
  view: TournamentView | undefined;
  /** The match that is being played, if one is. */
  match: string | undefined;
  score: Score | undefined;
  protected readonly itemRequest = {
    op: "page-tournament",
    tournament: this.name,
    bout: this.name,
  };
  readonly #scoreRequest = { op: "tournament-score", tournament: this.name };

  readonly forecast: Slicer = (request) =>
    this.python.post(startsJob(request) ? { ...request, tournament: this.name } : request);

  override close(): void {
    super.close();
    void this.enqueue(() => this.python.post({ op: "tournament-close", tournament: this.name }));
  }

  /** A league stays on the round that is showing, unless the move names another. */
  async ask(move: TournamentMove): Promise<Outcome<TournamentView>> {
    const requests = [{ page: this.view?.page, ...move, tournament: this.name }, this.itemRequest];
    const { result, error } = await this.change<[TournamentView]>(requests, ([view]) => {
      this.opened([view]);
    });
    return error ? { error } : { result: result[0] };
  }

  async play(match: string): Promise<Problem | null> {
    const requests = [...this.#playing(match), this.itemRequest];
    const made = await this.change<Playing>(requests, (results) => {
      this.match = match;
      this.opened([undefined, ...results]);
    });
    return made.error ?? null;
  }

  /** Opens one of the bouts that were played by hand, to be read. */
  async read(played: string): Promise<Outcome<{ saved: string; view: View }>> {
    const request = { op: "tournament-played", tournament: this.name, played };
    const found = await this.python.post<{ saved: string }>(request);
    if (found.error) return found;
    const { saved } = found.result;
    const bout = newId();
    const replies = await this.python.postAll([
      { op: "restore", bout, saved },
      { op: "close", bout },
    ]);
    const { result: view, error } = replies[0] as Outcome<View>;
    return error ? { error } : { result: { saved, view } };
  }

  protected override makeMove(move: BoutRequest): Promise<Outcome<unknown>> {
    const requests = [this.about(move), this.#scoreRequest, this.itemRequest];
    return this.change<[View, Score]>(requests, ([view, score]) => {
      this.bout = view;
      this.score = score;
    });
  }

  protected opening(saved: string): object[] {
    const page = this.view?.page;
    const restore = { op: "tournament-restore", tournament: this.name, saved, page };
    return [restore, ...(this.match ? this.#playing(this.match) : [])];
  }

  protected opened([restored, playing, bout, score]: Opening): void {
    this.view = playing ?? restored;
    this.bout = bout;
    this.score = score;
    if (!bout) this.match = undefined;
  }

  #playing(match: string): object[] {
    const { name, view } = this;
    const play = { op: "tournament-play", tournament: name, match, bout: name, page: view?.page };
    return [play, this.about({ op: "view" }), this.#scoreRequest];
  }
}
