// Seeded stand-ins for the sources of randomness. It is one expression, so that it can be evaluated
// in a page, a worker or Node.
(() => {
  /** Mulberry32, seeded with a text's FNV-1a hash. It gives numbers from 0 up to 1. */
  function numbers(seed) {
    let state = 2166136261;
    for (const each of seed) state = Math.imul(state ^ each.codePointAt(0), 16777619);
    return () => {
      state = (state + 0x6d2b79f5) | 0;
      let mixed = Math.imul(state ^ (state >>> 15), state | 1);
      mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
      return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
    };
  }

  /**
   * Returns a function like `crypto.getRandomValues`, from which all of Python's randomness comes.
   * `SystemRandom` takes a few bytes for a die or a draw. A simulation takes many, to seed its own
   * generator. How many simulations start depends on timing, so they leave the dice's stream alone.
   */
  function filler(seed) {
    const dice = numbers(seed);
    let rolled = 0;
    return (view) => {
      const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
      const isDie = bytes.length <= 8;
      const next = isDie ? dice : numbers(`${seed} after ${rolled}`);
      if (isDie) rolled++;
      for (let at = 0; at < bytes.length; at++) bytes[at] = next() * 256;
      return view;
    };
  }

  return { numbers, filler };
})()
