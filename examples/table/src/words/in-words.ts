import { capitalised } from 'age-of-sail/core/authoring';

/** An id such as `portFore` or `north-sea`, fit to be read. */
export const inWords = (id: string): string =>
  capitalised(id.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replaceAll('-', ' '));
