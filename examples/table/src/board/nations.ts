/** The colours of the navies. */
export const COLOURS = {
  british: '#b5322a',
  french: '#27509b',
  spanish: '#c9930a',
  dutch: '#dd7420',
  american: '#1f6f6a',
  danish: '#8c2f5c',
  russian: '#3d7a3a',
  swedish: '#3f8fc0',
  neutral: '#8f8878',
} as const;

const BY_ID = new Map<string, string>([
  ...Object.entries(COLOURS),
  ['england', COLOURS.british],
  ['france', COLOURS.french],
  ['europe', COLOURS.french],
  ['allied', COLOURS.french],
  ['spain', COLOURS.spanish],
  ['netherlands', COLOURS.dutch],
  ['russia', COLOURS.russian],
]);

/** The colour of a nation or side, under any of the games' names for it. */
export const colourOf = (id: string | null | undefined, otherwise: string = COLOURS.neutral): string =>
  BY_ID.get(id ?? '') ?? otherwise;
