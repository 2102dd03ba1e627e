import type { Problem } from "../../../runtime/protocol";

type Words = Record<string, string | number>;

export const escaped = (raw: string): string =>
  raw.replace(/[&<>"']/g, (character) => `&#${character.codePointAt(0)};`);

export function text(key: string, words: Words = {}): string {
  const data = Object.fromEntries(Object.entries(words).map(([name, word]) => [name, `${word}`]));
  return game.i18n.format(`TUSSLE.${key}`, data);
}

// Foundry draws a notification as HTML.
export function notify(key: string, level: "warn" | "info" = "warn"): void {
  ui.notifications[level](escaped(text(key)));
}

export function notifyError(key: string, words: Words): void {
  ui.notifications.error(escaped(text(key, words)), { permanent: true });
}

export function notifyProblem({ label, problem, refused }: Problem): void {
  ui.notifications.warn(escaped(refused ? `${problem}.` : text("problem", { label, problem })));
}

export async function confirm(title: string, question: string): Promise<boolean> {
  const answer = await foundry.applications.api.DialogV2.confirm({
    window: { title },
    content: `<p>${escaped(question)}</p>`,
    rejectClose: false,
  });
  return answer === true;
}

export async function chooseOne(
  title: string,
  choices: { id: string; name: string }[],
): Promise<string | undefined> {
  const answer = await foundry.applications.api.DialogV2.wait({
    window: { title },
    // Whether a label is drawn as text or as HTML is not documented, so it gets no tags.
    buttons: choices.map(({ id, name }) => ({ action: id, label: name.replace(/[<>]/g, "") })),
    rejectClose: false,
  });
  return choices.find(({ id }) => id === answer)?.id;
}
