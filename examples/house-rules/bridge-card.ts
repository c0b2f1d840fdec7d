import { type BridgeCard, createEngine, defaultPack } from 'age-of-sail/captains-sea';
import { overridePack } from 'age-of-sail/core';

const card: BridgeCard = {
  id: 'hot-wads',
  title: 'Hot Wads',
  text: 'After your attack roll, at close range: reroll your misses, and the enemy catches fire.',
  copies: 2,
  type: 'hold',
  moment: 'afterRoll',
  roll: 'attack',
  needs: ['closeRange'],
  effects: [
    { op: 'reroll', which: 'failures' },
    { op: 'startFire', on: 'enemy' },
  ],
};
/** Captain's Sea, with one more bridge card. */
export const hotWads = createEngine(overridePack(defaultPack, { id: 'hot-wads', bridgeDeck: { cards: [card] } }));
