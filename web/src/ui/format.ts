export const plain = (value: number): string => String(value).replace("-", "−");

export const signed = (value: number): string => (value < 0 ? plain(value) : `+${value}`);

export const listed = (words: string[]): string => new Intl.ListFormat("en-GB").format(words);

/** Faces as typed, with spaces, commas or plus signs between them. */
export const splitFaces = (text: string): string[] => text.split(/[\s,+]+/).filter(Boolean);

/** What marks a figure: Guard 2 is 2, and Ogre is O. */
export const initial = (name = ""): string => /\d{1,2}$/.exec(name)?.[0] ?? [...name][0] ?? "";
