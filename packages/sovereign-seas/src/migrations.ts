// What changed from one format of saves to the next.
import type { Migration, Stored } from '@age-of-sail/core/authoring';

const field = (value: unknown, key: string): unknown => (value as Stored | null | undefined)?.[key];

/** Format 2 limits neutral ports (6.22), allied markers (9.1) and Russians (11.O) further. Picks already made stand. */
export const toFormat2: Migration = {
  frames: {
    reorganize: (frame, { picks, year, war }) =>
      picks && year !== field(war, 'firstYear') ? { ...frame, lenient: true } : frame,
    return: (frame, { picks, options }) => (picks && field(options, 'russians') ? { ...frame, lenient: true } : frame),
  },
  addedFields: {
    enteredPort: ['from', 'fromPort'],
    shipReturned: ['fromPort'],
    withdrew: ['from'],
    retreated: ['from'],
  },
  addedMemory: ['sightings'],
  // A run for port may now meet an enemy before its wear is rolled, so one that waits for that roll is chosen again.
  state: (state) => ({
    ...state,
    sightings: { england: [], europe: [] },
    ...(field(field(field(state.dice, 'waiting'), 'action'), 'type') === 'runForPort' && {
      dice: { mode: 'manual', waiting: null },
    }),
  }),
};
