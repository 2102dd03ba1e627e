function find(bout: string, step: string): ChatMessage.Implementation | undefined {
  // A player could post a message with our flag.
  return game.messages.contents.findLast(
    (message) => message.getFlag("tussle", "card") === `${bout}/${step}` && message.author?.isGM,
  );
}

export const cardContent = (bout: string, step: string): string | undefined =>
  find(bout, step)?.content;

export async function removeCard(bout: string, step: string): Promise<void> {
  await find(bout, step)?.delete();
}

export async function showCard(
  bout: string,
  step: string,
  content: string,
  { isNew, isLatest }: { isNew: boolean; isLatest: boolean },
): Promise<void> {
  const posted = find(bout, step);
  // A card that others' talk has pushed up the log moves down again as its step goes on.
  const isBuried = isLatest && posted?.id !== game.messages.contents.at(-1)?.id;
  if (posted && !isBuried) {
    await posted.update({ content });
  } else if (isNew || isLatest) {
    await posted?.delete();
    const flags = { tussle: { card: `${bout}/${step}` } };
    await ChatMessage.create({ content, speaker: { alias: "Tussle" }, flags });
  }
}

export function onCardClick(open: (bout: string) => void): void {
  Hooks.on("renderChatMessageHTML", (_message, element) => {
    const button = element.querySelector<HTMLElement>("[data-tussle-bout]");
    button?.addEventListener("click", () => open(button.dataset.tussleBout ?? ""));
  });
}
