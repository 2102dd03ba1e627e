// Owlbear refuses a burst of requests, and is slow to answer while it loads a large scene.
import { causeOf } from "./names";

const WAITS_MS = [100, 200, 400, 800, 1600, 3200, 6400, 12_800];

function willPass(thrown: unknown): boolean {
  const { name } = Object(Object(thrown).error ?? thrown);
  return /RateLimitHit|Too many requests|took longer than/i.test(`${name} ${causeOf(thrown)}`);
}

/** Makes a request again while it is refused for either reason, so it must be safe to repeat. */
export async function patiently<T>(request: () => Promise<T>): Promise<T> {
  for (const wait of WAITS_MS) {
    try {
      return await request();
    } catch (error) {
      if (!willPass(error)) throw error;
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }
  return request();
}

/** For a request that nothing waits for. */
export const inTime = (send: () => Promise<unknown>): void =>
  void patiently(send).catch(console.warn);
