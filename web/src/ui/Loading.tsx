import type { Progress } from "../runtime/messages";

const STAGES = {
  download: { label: "Fetching Python", from: 0, span: 55 },
  python: { label: "Starting Python", from: 65, span: 0 },
  rules: { label: "Installing the rules", from: 90, span: 0 },
};

export function Loading({ progress }: { progress: Progress }) {
  const { label, from, span } = STAGES[progress.stage];
  return (
    <main class="splash">
      <h1 class="wordmark">Tussle</h1>
      <progress max={100} value={from + span * progress.fraction} aria-label="Loading" />
      <p role="status">{label}…</p>
    </main>
  );
}

export function Failed({ cause, onRetry }: { cause: string; onRetry: () => void }) {
  return (
    <main class="splash">
      <h1 class="wordmark">Tussle</h1>
      <p role="alert">
        <strong>Tussle could not run its rules.</strong> {cause} Any saved bout is untouched.
      </p>
      <button type="button" class="primary" onClick={onRetry}>
        Try again
      </button>
    </main>
  );
}
