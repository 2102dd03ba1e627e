import { useApp, useChanges } from "./context";

const STAGES = {
  download: { label: "Fetching Python", from: 0, span: 55 },
  python: { label: "Starting Python", from: 65, span: 0 },
  rules: { label: "Installing the rules", from: 90, span: 0 },
};

/** A line across the top while Python starts. It takes no room, so nothing moves when it goes. */
export function Loading() {
  const { python } = useApp();
  useChanges(python);
  const { status } = python;
  if (status.name !== "starting") return null;
  const { label, from, span } = STAGES[status.progress.stage];
  const value = from + span * status.progress.fraction;
  return <progress class="loading" max={100} value={value} aria-label={label} />;
}

/** Says why nothing is happening. It floats, so that it shows however the page is scrolled. */
export function Waiting() {
  const { python } = useApp();
  useChanges(python);
  if (!python.isRestarting && !python.isSlow) return null;
  return (
    <p class="waiting" role="status">
      {python.isRestarting
        ? "Python stopped, and is starting again. Nothing is lost."
        : "Waiting for Python…"}
    </p>
  );
}

/** Stands in for a screen whose ruleset comes from a house rule, until that is loaded. */
export function LoadingRules() {
  return (
    <main class="splash">
      <h1 class="wordmark">Tussle</h1>
      <p role="status">Loading your house rules…</p>
    </main>
  );
}

export function Failed() {
  const { python } = useApp();
  if (python.status.name !== "failed") return null;
  return (
    <div class="problem banner">
      <p role="alert">
        <strong>Tussle could not run its rules.</strong> {python.status.cause} All that is saved is
        untouched.
      </p>
      <button type="button" class="primary" onClick={() => python.start()}>
        Try again
      </button>
    </div>
  );
}
