// The fights as Python holds them, kept in agreement with the store and the tokens.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { WorkerClient } from "../runtime/client";
import type { SliceRequest } from "../runtime/oddsRequests";
import type {
  EnteringToken,
  Op,
  OpenedWorld,
  Outcome,
  Problem,
  Reconciled,
  Replies,
  Request,
} from "../runtime/protocol";
import { randomId } from "./channel";
import type { Host, Links, Turn } from "./host";
import type { CommandResults, Stamps, Summary } from "./messages";
import { Records } from "./records";

/** Each pass makes one change to each actor's hit points, and a long undo needs several. */
const MOST_PASSES = 12;
/** The house rules that this tab has said it lacks. A world is opened again whenever one changes. */
const missed = new Set<string>();

export class World {
  readonly records: Records;
  /** Editions start again in each new Python, so stamps say whose they are. */
  readonly #term = randomId();
  #opened: OpenedWorld | undefined;
  #links: Links = {};
  #editions: Reconciled["editions"] = {};
  isStopped = false;

  constructor(
    private readonly host: Host,
    private readonly rules: WorkerClient,
  ) {
    this.records = new Records(host.store, () => this.isStopped);
  }

  get opened(): OpenedWorld {
    if (!this.#opened) throw new Error("the saved fights could not be opened");
    return this.#opened;
  }

  async open({ isQuiet = false } = {}): Promise<void> {
    const { tabletop } = this.host;
    const system = tabletop.systemId();
    const { settings } = await this.#expect({ op: "world-paths", system });
    this.#opened = await this.#expect({
      op: "world-open",
      system,
      system_settings: tabletop.systemSettings(settings),
      records: this.records.texts,
      secrets: this.records.secrets,
    });
    this.#links = this.#opened.links;
    if (isQuiet) return;
    for (const cause of this.#opened.unopened) this.host.warn("unopened", { cause });
    for (const { file, hash } of this.#opened.needing_rules) {
      if (!missed.has(hash)) this.host.warn("needsRule", { cause: file });
      missed.add(hash);
    }
  }

  /** Moves a fight that needs a house rule to the version that is loaded, or deletes it. */
  async settleWaiting(name: string, act: "adopt" | "delete"): Promise<Problem | undefined> {
    if (!this.opened.needing_rules.some(({ record }) => record === name)) return undefined;
    const saved = this.records.texts[name] ?? "";
    const moved = act === "adopt" ? await this.rules.post({ op: "rules-adopt", saved }) : undefined;
    if (moved?.error) return moved.error;
    // Any sealed choice is asked again.
    const record = moved ? { record: moved.result.saved, log_length: 0, secret: null } : null;
    await this.records.save({ [name]: record });
    await this.open({ isQuiet: true });
    return undefined;
  }

  has(fight: string): boolean {
    return fight in this.#editions;
  }

  /** Says whether a token or an actor is in any fight. */
  isLinked(uuid: string): boolean {
    return uuid in this.#links || Object.values(this.#links).includes(uuid);
  }

  /** Hands Python a user's request, with whichever tokens it asks to have read. */
  async ask(
    op: "world-order" | "world-query",
    user: string,
    request: unknown,
  ): Promise<Outcome<unknown>> {
    const { tabletop } = this.host;
    const read: Record<string, EnteringToken | null> = {};
    for (;;) {
      const { result, error } = await this.rules.post({
        op,
        request: request ?? null,
        user,
        read,
        rules: tabletop.preferences().rules,
        acting: tabletop.acting(),
        ...this.#asker(user, Object.keys(read)),
      });
      if (error) return { error };
      // The links name every actor in every fight, so they stay in this tab.
      this.#links = result.links;
      if (result.unread.length === 0) return { result: result.result };
      for (const token of result.unread)
        read[token] = tabletop.read(token, this.opened.paths) ?? null;
    }
  }

  /** Python checks the player's request, and answers it as it would the page's. */
  async odds(user: string, bout: string, request: SliceRequest) {
    const asked = { op: "world-odds", bout, user, request, ...this.#asker(user) } as const;
    return (await this.rules.post(asked)) as Outcome<CommandResults["odds"]>;
  }

  async turn(turn: Turn): Promise<void> {
    await this.#expect({ op: "world-turn", ...turn });
  }

  summary(bout: string, user: string): Promise<Summary> {
    return this.#expect({ op: "world-view", bout, ...this.#asker(user) });
  }

  stamps(user: string): Stamps {
    const seat = JSON.stringify([this.#term, this.#asker(user)]);
    const mark = bytesToHex(sha256(utf8ToBytes(seat))).slice(0, 12);
    const editions = Object.entries(this.#editions);
    return Object.fromEntries(editions.map(([name, edition]) => [name, `${edition} ${mark}`]));
  }

  /** Plans, saves, writes and looks again, until nothing is left to write. */
  async reconcile(onLook: () => void): Promise<void> {
    const { tabletop } = this.host;
    const { paths } = this.opened;
    const failed = new Set<string>();
    const report = (error: unknown) => void failed.add(String(error));
    for (let pass = 1, isSettled = false; !isSettled && !this.isStopped; pass++) {
      onLook();
      const { movesTokens, showsNpcs } = tabletop.preferences();
      const planned = await this.#expect({
        op: "world-reconcile",
        snapshots: tabletop.snapshots(this.#links, paths),
        moves_tokens: movesTokens,
        shows_npcs: showsNpcs,
        is_last: pass === MOST_PASSES,
      });
      if (this.isStopped) break;
      // A write whose plan is not saved could be made again after a reload.
      const isSaved = await this.records.save(planned.records).then(() => true, report);
      for (const write of isSaved ? planned.writes : []) {
        const actor = this.#links[write.token];
        if (!this.isStopped) await tabletop.write(write, paths, actor).catch(report);
      }
      for (const card of planned.cards) {
        if (!this.isStopped) await tabletop.changeCard?.(card).catch(report);
      }
      this.#links = planned.links;
      this.#editions = planned.editions;
      isSettled = planned.is_settled || !isSaved;
    }
    for (const cause of this.isStopped ? [] : failed) this.host.warn("writeFailed", { cause });
  }

  /** Returns the fields that tell Python who is asking, and what they may see. */
  #asker(user: string, others: string[] = []) {
    const { tabletop } = this.host;
    const tokens = [...new Set([...Object.keys(this.#links), ...others])];
    return { caller: tabletop.caller(user, tokens), shows_npcs: tabletop.preferences().showsNpcs };
  }

  async #expect<O extends Op>(request: Request<O>): Promise<Replies[O]> {
    const { result, error } = await this.rules.post<O>(request);
    if (error) throw new Error(error.problem);
    return result;
  }
}
