export const plain = (value: number): string => String(value).replace("-", "−");

export const signed = (value: number): string => (value < 0 ? plain(value) : `+${value}`);

export const listed = (words: string[]): string => new Intl.ListFormat("en-GB").format(words);

/** Faces as typed, with spaces, commas or plus signs between them. */
export const splitFaces = (text: string): string[] => text.split(/[\s,+]+/).filter(Boolean);
