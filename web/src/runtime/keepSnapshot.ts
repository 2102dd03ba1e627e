import type { FromWorker, ToWorker } from "./messages";
import type { Snapshot } from "./snapshot";
import { hasRoomForSnapshot, writeSnapshot } from "./storedSnapshot";
import { addresses, type Hosting, newWorker } from "./workers";

let hasTried = false;

/** Has a second worker make a snapshot, and stores it. If that fails, starts stay ordinary. */
export async function keepSnapshot(hosting: Hosting): Promise<void> {
  if (hasTried) return;
  hasTried = true;
  try {
    if (await hasRoomForSnapshot()) await writeSnapshot(await made(hosting));
  } catch (error) {
    console.warn("Tussle could not keep a snapshot for a quick start.", error);
  }
}

function made(hosting: Hosting): Promise<Snapshot> {
  const worker = newWorker(hosting, "tussle-snapshot");
  return new Promise<Snapshot>((resolve, reject) => {
    worker.onerror = reject;
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.kind === "snapshot") resolve(data.snapshot);
      if (data.kind === "failed") reject(new Error(data.cause));
    };
    worker.postMessage({ kind: "make-snapshot", ...addresses() } satisfies ToWorker);
  }).finally(() => worker.terminate());
}
