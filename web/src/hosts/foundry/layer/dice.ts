interface DiceSoNice {
  showForRoll(roll: Roll, user: User.Implementation, synchronize: boolean): Promise<unknown>;
}

/** Rolls with Foundry's dice, which may ask the user for real ones. */
export async function roll(count: number, sides: number, isPublic: boolean): Promise<number[]> {
  const rolled = new Roll(`${count}d${sides}`);
  await rolled.evaluate();
  // The cards carry no rolls, which would show an NPC's dice, so they are animated from here.
  const animation = (game as { dice3d?: DiceSoNice }).dice3d;
  animation?.showForRoll(rolled, game.user, isPublic).catch(console.warn);
  return rolled.dice.flatMap((die) => die.values);
}
