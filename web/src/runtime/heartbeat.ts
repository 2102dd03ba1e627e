// How a busy worker shows that it is alive. A browser may kill one without telling anyone.
import type { PyodideAPI } from "pyodide";
import type { RunningRule } from "./messages";

const BEAT_MS = 500;
/** Work that makes no headway for this long is stuck. The beats stop, so the page gives it up. */
const STUCK_MS = 180_000;
/** Python looks for an interrupt very often, so the clock is read at only a few of its looks. */
const LOOKS_PER_READING = 64;
/** A house rule that runs for this long is sent a signal, on which its guard stops it. */
const OVERDUE_MS = 4000;
const SIGALRM = 14;

export class Heartbeat {
  #lastHeadway = 0;
  #lastBeat = 0;
  #running: (RunningRule & { since: number }) | undefined;
  /** The rule that the last beat named. */
  #named: string | undefined;

  constructor(private readonly send: (rule: RunningRule | undefined) => void) {}

  /** Notes whose code is running, if anyone's. Odds run it very often, so few runs are sent. */
  readonly inRule = (rule: RunningRule | undefined): void => {
    this.#running = rule && { ...rule, since: performance.now() };
    if (this.#running && this.#running.hash !== this.#named) this.#beat(this.#running.since);
  };

  /** Notes that a request has been taken up, or that a download has moved on. */
  headway(): void {
    this.#lastHeadway = performance.now();
    this.#beat(this.#lastHeadway);
  }

  /** Beats from a timer until the work is done. */
  async during<T>(work: () => Promise<T>): Promise<T> {
    this.headway();
    const timer = setInterval(() => this.#beatIfDue(), BEAT_MS);
    try {
      return await work();
    } finally {
      clearInterval(timer);
    }
  }

  /** No timer fires while Python runs, so beat whenever it reads its interrupt buffer. */
  follow(pyodide: PyodideAPI): void {
    let looks = 0;
    const look = () => {
      if (++looks % LOOKS_PER_READING !== 0 || !this.#beatIfDue()) return 0;
      return this.#running && this.#lastBeat - this.#running.since > OVERDUE_MS ? SIGALRM : 0;
    };
    pyodide.setInterruptBuffer(Object.defineProperty({}, 0, { get: look, set() {} }) as Uint8Array);
  }

  #beatIfDue(): boolean {
    const now = performance.now();
    const isRuleStuck = this.#running && now - this.#running.since > 2 * OVERDUE_MS;
    const isStuck = isRuleStuck || now - this.#lastHeadway >= STUCK_MS;
    const isDue = now - this.#lastBeat >= BEAT_MS && !isStuck;
    if (isDue) this.#beat(now);
    return isDue;
  }

  #beat(now: number): void {
    this.#lastBeat = now;
    this.#named = this.#running?.hash;
    this.send(this.#running);
  }
}
