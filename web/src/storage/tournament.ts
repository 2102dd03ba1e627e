import { slicerFor } from "../runtime/oddsRequests";
import type {
  Outcome,
  Problem,
  Request,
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
  readonly #itemRequest: Request<"page-tournament"> = {
    op: "page-tournament",
    tournament: this.name,
    bout: this.name,
  };
  readonly #scoreRequest: Request<"tournament-score"> = {
    op: "tournament-score",
    tournament: this.name,
  };

  readonly forecast = slicerFor(this.python, { tournament: this.name });

  override close(): void {
    super.close();
    void this.enqueue(() => this.python.post({ op: "tournament-close", tournament: this.name }));
  }

  /** A league stays on its round, unless the move names another or may have changed any. */
  async ask(move: TournamentMove): Promise<Outcome<TournamentView>> {
    const stays = move.op !== "tournament-undo" && move.op !== "tournament-redo";
    const request = { page: stays ? this.view?.page : null, ...move, tournament: this.name };
    const { result, error } = await this.change([request], this.#itemRequest, ([view]) => {
      this.opened([view]);
    });
    return error ? { error } : { result: result[0] };
  }

  async play(match: string): Promise<Problem | null> {
    const made = await this.change(this.#playing(match), this.#itemRequest, (results) => {
      this.match = match;
      this.opened([undefined, ...results]);
    });
    return made.error ?? null;
  }

  /** Opens one of the bouts that were played by hand, to be read. */
  async read(played: string): Promise<Outcome<{ saved: string; view: View }>> {
    const found = await this.python.post({
      op: "tournament-played",
      tournament: this.name,
      played,
    });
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

  protected makeMove(move: BoutRequest): Promise<Outcome<unknown>> {
    return this.change(
      [this.about(move), this.#scoreRequest],
      this.#itemRequest,
      ([view, score]) => {
        this.bout = view;
        this.score = score;
      },
    );
  }

  protected opening(saved: string): Request[] {
    const page = this.view?.page;
    const playing = this.match ? this.#playing(this.match) : [];
    return [{ op: "tournament-restore", tournament: this.name, saved, page }, ...playing];
  }

  protected opened([restored, playing, bout, score]: Opening): void {
    this.view = playing ?? restored;
    this.bout = bout;
    this.score = score;
    if (!bout) this.match = undefined;
  }

  #playing(
    match: string,
  ): [Request<"tournament-play">, Request<BoutRequest["op"]>, Request<"tournament-score">] {
    const { name, view } = this;
    return [
      { op: "tournament-play", tournament: name, match, bout: name, page: view?.page },
      this.about({ op: "view" }),
      this.#scoreRequest,
    ];
  }
}
