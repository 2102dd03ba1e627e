interface DiceSoNice {
  showForRoll(roll: object, user: User.Implementation, synchronize: boolean): Promise<unknown>;
}

/** Rolls with Foundry's dice, which may ask the user for real ones. */
export async function roll(count: number, sides: number, isPublic: boolean): Promise<number[]> {
  const rolled = new Roll(`${count}d${sides}`);
  await rolled.evaluate();
  animate(rolled, isPublic);
  return rolled.dice.flatMap((die) => die.values);
}

/** The cards carry no rolls, which would show an NPC's dice, so they are animated from here. */
export function animate(rolled: object, isPublic: boolean): void {
  const animation = (game as { dice3d?: DiceSoNice }).dice3d;
  animation?.showForRoll(rolled, game.user, isPublic).catch(console.warn);
}
