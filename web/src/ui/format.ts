export const plain = (value: number): string => String(value).replace("-", "−");

export const signed = (value: number): string => (value < 0 ? plain(value) : `+${value}`);

export const listed = (words: string[]): string => new Intl.ListFormat("en-GB").format(words);

/** Splits typed dice faces at spaces, commas and plus signs. */
export const splitFaces = (text: string): string[] => text.split(/[\s,+]+/).filter(Boolean);

/** Returns the label for a fighter's figure: 2 for Guard 2, and O for Ogre. */
export const initial = (name = ""): string => /\d{1,2}$/.exec(name)?.[0] ?? [...name][0] ?? "";
