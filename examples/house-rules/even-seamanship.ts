import { engine } from 'age-of-sail/sovereign-seas';

/** Sovereign of the Seas, in which England adds 1 to its roll for the weather gauge, not 2. */
export const evenSeamanship = engine.withRules({
  id: 'even-seamanship',
  version: 1,
  rolls: {
    weatherGauge: ({ params }) =>
      params.side === 'england' && { drop: ['modifier.seamanship'], add: [{ reason: 'seamanship', value: 1 }] },
  },
});
