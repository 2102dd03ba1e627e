import { fire } from "./hooks.js";
import { listen, me, world } from "./network.js";
import { placeable } from "./scene.js";
import { strict } from "./strict.js";

/** Token ids. */
export const picked = { selected: [], targeted: [] };

const user = (id) =>
  strict("User", {
    id,
    isGM: world.users[id],
    get active() {
      return world.online.includes(id);
    },
    get targets() {
      return new Set(id === me ? picked.targeted.map(placeable) : []);
    },
  });

const everyone = Object.keys(world.users).map(user);

export const users = strict("game.users", {
  get: (id) => everyone.find((each) => each.id === id),
  filter: (test) => everyone.filter(test),
  get activeGM() {
    return everyone.find((each) => each.isGM && each.active) ?? null;
  },
});

listen("presence", (event) => fire("userConnected", users.get(event.user), event.active));
