import { engine } from 'age-of-sail/1805-sea-of-glory';

/** 1805, in which the British add 1 to their roll for the weather gauge. */
export const copperBottoms = engine.withRules({
  id: 'copper-bottoms',
  version: 1,
  rolls: {
    weatherGauge: ({ params }) => params.side === 'british' && { add: [{ reason: 'copper bottoms', value: 1 }] },
  },
});
