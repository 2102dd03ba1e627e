import type { Stop, Turn } from "../../../room/host";

const orderOf = (combat: Combat.Implementation): string[] =>
  combat.turns.flatMap((combatant) => combatant.token?.uuid ?? []);

const actingIn = (combat: Combat.Implementation): string | null =>
  (combat.started && combat.combatant?.token?.uuid) || null;

/** Returns the tokens whose turn it is, one for each combat. */
export const acting = (): string[] => game.combats.contents.flatMap((each) => actingIn(each) ?? []);

/** Returns the current turn of the combat that any of these tokens is in. */
export function current(tokens: string[]): { token: string | null; round: number } | undefined {
  const combat = game.combats.contents.find(
    (each) => each.started && orderOf(each).some((token) => tokens.includes(token)),
  );
  return combat && { token: actingIn(combat), round: combat.round };
}

export function onTurn(listener: (turn: Turn) => void): Stop {
  const turned = Hooks.on("combatTurnChange", (combat, prior, now) => {
    const rounds = (now.round ?? 0) - (prior.round ?? 0);
    listener({
      order: orderOf(combat),
      token: actingIn(combat),
      round: combat.round,
      is_next: rounds > 0 || (rounds === 0 && (now.turn ?? 0) > (prior.turn ?? 0)),
      is_new_round: rounds > 0 && Boolean(prior.round),
    });
  });
  const ended = Hooks.on("deleteCombat", (combat) => {
    listener({ order: orderOf(combat), token: null, round: 0, is_next: true, is_new_round: false });
  });
  return () => {
    Hooks.off("combatTurnChange", turned);
    Hooks.off("deleteCombat", ended);
  };
}

export function onChange(listener: () => void): void {
  Hooks.on("updateCombat", () => listener());
  Hooks.on("deleteCombat", () => listener());
}
