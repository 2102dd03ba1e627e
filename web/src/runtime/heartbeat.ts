// How a busy worker shows that it is alive. A browser may kill one without telling anyone.
import type { PyodideAPI } from "pyodide";

const BEAT_MS = 500;
/** Work that makes no headway for this long is stuck. The beats stop, so the page gives it up. */
const STUCK_MS = 180_000;
/** Python looks for an interrupt very often, so the clock is read at only a few of its looks. */
const LOOKS_PER_READING = 64;

export class Heartbeat {
  #lastHeadway = 0;
  #lastBeat = 0;

  constructor(private readonly send: () => void) {}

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
      if (++looks % LOOKS_PER_READING === 0) this.#beatIfDue();
      return 0;
    };
    pyodide.setInterruptBuffer(Object.defineProperty({}, 0, { get: look, set() {} }) as Uint8Array);
  }

  #beatIfDue(): void {
    const now = performance.now();
    if (now - this.#lastBeat >= BEAT_MS && now - this.#lastHeadway < STUCK_MS) this.#beat(now);
  }

  #beat(now: number): void {
    this.#lastBeat = now;
    this.send();
  }
}
