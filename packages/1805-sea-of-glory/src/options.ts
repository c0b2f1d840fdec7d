/** The optional rules. */
export const options = {
  openObjectives: { title: 'Show objectives as the Allies win them', rule: '21.3' },
} as const;
