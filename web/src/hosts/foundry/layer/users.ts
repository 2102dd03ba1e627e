import type { Identity, Transport } from "../../../room/host";

const CHANNEL = "module.tussle";

export const amReferee = (): boolean => game.user.isGM;

export const othersOnline = (): string[] =>
  game.users.filter((user) => user.active && user.id !== game.user.id).map((user) => user.id);

export const identity: Identity = {
  me: () => game.user.id,
  isReferee: (user) => game.users.get(user)?.isGM ?? false,
  isOnline: (user) => game.users.get(user)?.active ?? false,
  isRefereeOnline: () => game.users.activeGM !== null,
  onPresence: (listener) => void Hooks.on("userConnected", () => listener()),
};

export const transport: Transport = {
  // The server adds the sender's id. Nothing in the message itself can be trusted to name them.
  listen: (listener) => void game.socket.on(CHANNEL, listener),

  // Only Foundry 14 is reported to deliver to named users. Before it, every client gets a copy.
  send(message, recipient) {
    if (game.release.generation >= 14)
      game.socket.emit(CHANNEL, message, { recipients: [recipient] });
    else game.socket.emit(CHANNEL, message);
  },
};
