import type { Turn } from "../messages";

function turnOf(combat: Combat.Implementation): Omit<Turn, "is_next"> | undefined {
  const token = combat.combatant?.token?.uuid;
  const order = combat.turns.flatMap((combatant) => combatant.token?.uuid ?? []);
  return combat.started && token ? { order, token, round: combat.round } : undefined;
}

/** Returns the current turn of the combat that any of these tokens is in. */
export function current(tokens: string[]): Omit<Turn, "is_next"> | undefined {
  const turns = game.combats.contents.map(turnOf);
  return turns.find((turn) => turn?.order.some((token) => tokens.includes(token)));
}

export function onTurn(listener: (turn: Turn) => unknown): () => void {
  const id = Hooks.on("combatTurnChange", (combat, prior, now) => {
    const turn = turnOf(combat);
    const rounds = (now.round ?? 0) - (prior.round ?? 0);
    const isNext = rounds > 0 || (rounds === 0 && (now.turn ?? 0) > (prior.turn ?? 0));
    if (turn) listener({ ...turn, is_next: isNext });
  });
  return () => Hooks.off("combatTurnChange", id);
}

export function onChange(listener: () => void): void {
  Hooks.on("updateCombat", () => listener());
  Hooks.on("deleteCombat", () => listener());
}
