// Pathfinder 2e. Its conditions are items, and it refuses any status of a module's own.
import type { GameSystem } from "./system";

interface ActorPf2e {
  hasCondition?(slug: string): boolean;
  toggleCondition?(slug: string, options: { active: boolean }): Promise<unknown>;
}

const SLUGS: Record<string, string> = {
  grappled: "grabbed",
  restrained: "restrained",
  prone: "prone",
  blinded: "blinded",
  paralyzed: "paralyzed",
  stunned: "stunned",
  unconscious: "unconscious",
};

export const pf2e: GameSystem<ActorPf2e> = {
  conditions: {
    has: (actor, mark) => Boolean(SLUGS[mark] && actor.hasCondition?.(SLUGS[mark])),
    async set(actor, mark, active) {
      if (SLUGS[mark]) await actor.toggleCondition?.(SLUGS[mark], { active });
      return true;
    },
  },
};
