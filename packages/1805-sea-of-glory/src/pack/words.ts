/** Splits a block of text into its words, so that long lists of ids stay short in the source. */
export const words = (text: string): string[] => text.trim().split(/\s+/);
