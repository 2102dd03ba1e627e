import { parsed } from "../../../room/host";
import type { Values } from "../../../runtime/protocol";

interface Placing {
  isNew: boolean;
  isLatest: boolean;
  /** The users who alone are shown it, or none for everyone. */
  whisper: string[];
}

/** A player could post a message with our flag. */
const isOurs = (message: ChatMessage.Implementation) =>
  Boolean(message.getFlag("tussle", "card") && message.author?.isGM);

function find(fight: string, key: string): ChatMessage.Implementation | undefined {
  return game.messages.contents.findLast(
    (message) => message.getFlag("tussle", "card") === `${fight}/${key}` && isOurs(message),
  );
}

export const cardContent = (fight: string, key: string): string | undefined =>
  find(fight, key)?.content;

export async function removeCard(fight: string, key: string): Promise<void> {
  await find(fight, key)?.delete();
}

export async function showCard(
  fight: string,
  key: string,
  content: string,
  { isNew, isLatest, whisper }: Placing,
): Promise<void> {
  const posted = find(fight, key);
  // A card that others' talk has pushed up the log moves down again as its step goes on.
  const isBuried = isLatest && posted?.id !== game.messages.contents.at(-1)?.id;
  if (posted && !isBuried) {
    await posted.update({ content });
  } else if (isNew || isLatest) {
    await posted?.delete();
    const flags = { tussle: { card: `${fight}/${key}` } };
    await ChatMessage.create({ content, speaker: { alias: "Tussle" }, flags, whisper });
  }
}

export function onCardClick(run: (order: Values) => Promise<unknown>): void {
  Hooks.on("renderChatMessageHTML", (message, element) => {
    if (!isOurs(message)) return;
    for (const button of element.querySelectorAll<HTMLButtonElement>(".tussle-card button")) {
      // The cards of the first release name only their bout.
      const { tussleOrder, tussleBout } = button.dataset;
      const order = tussleBout ? { op: "show", fight: tussleBout } : parsed(tussleOrder);
      if (button.classList.contains("tussle-referee") && !game.user.isGM) button.remove();
      button.addEventListener("click", async () => {
        button.disabled = true;
        await run(order);
        button.disabled = false;
      });
    }
  });
}
