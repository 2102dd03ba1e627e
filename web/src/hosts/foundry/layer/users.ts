const CHANNEL = "module.tussle";

export const myId = (): string => game.user.id;
export const amReferee = (): boolean => game.user.isGM;
export const isOnline = (user: string): boolean => game.users.get(user)?.active ?? false;
export const isRefereeOnline = (): boolean => game.users.activeGM !== null;

export const othersOnline = (): string[] =>
  game.users.filter((user) => user.active && user.id !== myId()).map((user) => user.id);

export function onPresence(listener: () => void): void {
  Hooks.on("userConnected", () => listener());
}

/** The server adds the sender's id. Nothing in the message itself can be trusted to name them. */
export function onSocket(listener: (message: unknown, sender: string) => void): void {
  game.socket.on(CHANNEL, listener);
}

/** Only Foundry 14 is reported to deliver to named users. Before it, every client gets a copy. */
export function emit(message: object, recipient: string): void {
  if (game.release.generation >= 14)
    game.socket.emit(CHANNEL, message, { recipients: [recipient] });
  else game.socket.emit(CHANNEL, message);
}
