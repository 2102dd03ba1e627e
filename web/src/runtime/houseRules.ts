// The Python house rules of a page or a world, and keeping a worker in step with them.
import { Observable } from "./observable";
import {
  failure,
  type InspectedRule,
  type Op,
  type Outcome,
  type Problem,
  type Reply,
  type Request,
  type Ruleset,
} from "./protocol";

export interface RuleFile {
  file: string;
  base64: string;
}

/** A `tussle-house-rule` record. `off` says why it is switched off. */
export interface KeptRule extends RuleFile {
  format: "tussle-house-rule";
  version: 1;
  hash: string;
  /** What stays the same in the name of each new version. */
  family: string;
  off?: string;
}

export interface Agreement {
  has(rule: KeptRule): boolean;
  set(rule: KeptRule, isGiven: boolean): Promise<void>;
}

/** Where a host keeps its rules. */
export interface Shelf {
  read(): Promise<KeptRule[]>;
  /** Takes the place of any rule of the same family. */
  put(rule: KeptRule): Promise<void>;
  remove(rule: KeptRule): Promise<void>;
  watch(listener: () => void): void;
  /** Where others can write to the shelf, each referee's agreement is kept apart from it. */
  agreement?: Agreement;
}

type Post = <O extends Op>(request: Request<O>) => Promise<Reply<O>>;

/** Whatever owns the worker. */
export interface Runner {
  post: Post;
  /** Starts a new worker, since code that has run cannot be taken out of the old one. */
  restart(): void;
  /** Opens the fights again, since one may have been waiting for a rule. */
  reopen(): void;
}

const BY_HAND = "It was switched off by hand";

export const isKeptRule = (value: Partial<KeptRule> | null): value is KeptRule =>
  value?.format === "tussle-house-rule" &&
  value.version === 1 &&
  [value.file, value.base64, value.hash, value.family, value.off ?? ""].every(
    (each) => typeof each === "string",
  );

export const recordOf = ({ file, hash, family }: InspectedRule, base64: string): KeptRule => ({
  format: "tussle-house-rule",
  version: 1,
  file,
  hash,
  family,
  base64,
});

const loading = ({ file, base64, hash }: KeptRule) =>
  ({ op: "rules-load", file, base64, hash }) as const;

export class HouseRules extends Observable {
  kept: KeptRule[] = [];
  /** The rulesets that the loaded rules add. */
  rulesets: Ruleset[] = [];
  /** False until `rulesets` is known. With no rule to load, that does not wait for Python. */
  isSettled = false;
  /** What has gone wrong with a rule on this visit, by its hash. */
  readonly troubles = new Map<string, string>();
  /** These stay off even if the shelf cannot be written. */
  readonly #stopped = new Map<string, string>();
  /** The hashes of the rules that the worker was given. It is undefined while one starts. */
  #given: Set<string> | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly shelf: Shelf,
    private readonly runner: Runner,
  ) {
    super();
    shelf.watch(() => void this.#enqueue(() => this.#follow()));
    void this.#enqueue(() => this.#follow());
  }

  isAgreed(rule: KeptRule): boolean {
    return this.shelf.agreement?.has(rule) ?? true;
  }

  /** The rules that would run if this referee agreed to them. */
  get unagreed(): KeptRule[] {
    return this.kept.filter((rule) => this.whyOff(rule) === undefined && !this.isAgreed(rule));
  }

  whyOff(rule: KeptRule): string | undefined {
    return this.#stopped.get(rule.hash) ?? rule.off;
  }

  rulesetsOf({ hash }: KeptRule): Ruleset[] {
    return this.rulesets.filter((each) => each.house_rule?.hash === hash);
  }

  /** Runs none of the file. */
  inspect({ file, base64 }: RuleFile): Promise<Outcome<InspectedRule>> {
    return this.runner.post({ op: "rules-inspect", file, base64 });
  }

  /** Runs a rule that the referee has just agreed to, and keeps it if it loads. */
  async add({ off: _, ...rule }: KeptRule): Promise<Problem | null> {
    const { error } = await this.runner.post(loading(rule));
    if (error) return error;
    return this.#change(async () => {
      this.#given?.add(rule.hash);
      this.#stopped.delete(rule.hash);
      this.troubles.delete(rule.hash);
      await this.shelf.agreement?.set(rule, true);
      await this.shelf.put(rule);
      await this.#describe(this.runner.post);
      this.runner.reopen();
    });
  }

  switchOff(rule: KeptRule): Promise<Problem | null> {
    return this.#withdraw(rule, () => this.shelf.put({ ...rule, off: BY_HAND }));
  }

  remove(rule: KeptRule): Promise<Problem | null> {
    return this.#withdraw(rule, () => this.shelf.remove(rule));
  }

  /** Undoes `remove`. Where agreement is kept apart, it must be given again. */
  putBack(rule: KeptRule): Promise<Problem | null> {
    return this.#change(() => this.shelf.put(rule));
  }

  dismiss(hash: string): void {
    this.troubles.delete(hash);
    this.changed();
  }

  /** Gives a new worker its rules. With none, nothing is asked of it. */
  async loadInto(post: Post): Promise<void> {
    this.#given = undefined;
    // Queued work may be waiting for this very worker, so this cannot join the queue.
    await this.#read();
    const wanted = this.#wanted;
    for (const rule of wanted) {
      const { error } = await post(loading(rule));
      if (!error) this.troubles.delete(rule.hash);
      else if (!this.troubles.has(rule.hash))
        this.troubles.set(rule.hash, whyNotLoaded(rule, error));
    }
    if (wanted.length > 0) await this.#describe(post);
    else this.rulesets = [];
    this.#given = new Set(wanted.map(({ hash }) => hash));
    this.isSettled = true;
    void this.#enqueue(() => this.#follow());
    this.changed();
  }

  /** Switches off a rule that would not finish. One that is not kept yet is only forgotten. */
  stop(hash: string, why: string): void {
    const rule = this.kept.find((each) => each.hash === hash);
    if (!rule || this.#stopped.has(hash)) return;
    this.#stopped.set(hash, why);
    this.troubles.set(hash, why);
    void this.#change(async () => {
      await this.shelf.put({ ...rule, off: why });
      this.#stopped.delete(hash);
    });
  }

  /** Replaces a worker that is lost, once whoever was waiting on it has been told. */
  restart(): void {
    this.#given = undefined;
    setTimeout(() => this.runner.restart());
  }

  get #wanted(): KeptRule[] {
    return this.kept.filter((rule) => this.whyOff(rule) === undefined && this.isAgreed(rule));
  }

  #enqueue<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(console.error);
    return done;
  }

  #change(work: () => Promise<void>): Promise<Problem | null> {
    return this.#enqueue(async () => {
      const problem = await work().then(
        () => null,
        (error) => failure(`could not be stored (${error})`, "House rule").error,
      );
      await this.#follow();
      return problem;
    });
  }

  /** Takes back the referee's agreement too, so that nobody else can switch the rule on again. */
  #withdraw(rule: KeptRule, work: () => Promise<void>): Promise<Problem | null> {
    return this.#change(() => work().then(() => this.shelf.agreement?.set(rule, false)));
  }

  async #read(): Promise<void> {
    this.kept = (await this.shelf.read()).toSorted((a, b) => a.family.localeCompare(b.family));
  }

  /** Takes up what is on the shelf, whichever tab has put it there. */
  async #follow(): Promise<void> {
    await this.#read();
    const [wanted, given] = [new Set(this.#wanted.map(({ hash }) => hash)), this.#given];
    if (given && (given.size !== wanted.size || [...given].some((hash) => !wanted.has(hash))))
      this.restart();
    for (const hash of this.troubles.keys())
      if (!this.kept.some((each) => each.hash === hash)) this.troubles.delete(hash);
    if (!this.isSettled && wanted.size === 0) this.isSettled = true;
    this.changed();
  }

  async #describe(post: Post): Promise<void> {
    const { result } = await post({ op: "page-house-rulesets" });
    this.rulesets = result ?? [];
  }
}

function whyNotLoaded({ file }: KeptRule, { label, problem, fault }: Problem): string {
  return `${file} did not load. ${fault ? problem : `${label} ${problem}`}`;
}
