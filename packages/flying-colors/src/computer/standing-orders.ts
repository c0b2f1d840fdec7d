import type { StandingOrders } from '@age-of-sail/core';

/** For play by post. Most changes of hands are the pause for defensive fire at each shot (3.7.7). */
export const standingOrders: StandingOrders = {
  recommended: [
    {
      id: 'returnFire',
      type: 'answer',
      kinds: ['defensiveFire'],
      answers: [{ type: 'fire', ship: { sameAs: 'target' } }, { type: 'fire' }],
    },
    {
      id: 'returnFire',
      type: 'answer',
      kinds: ['aim'],
      after: ['defensiveFire'],
      answers: [{ type: 'shoot', aim: 'hull', rake: true }, { type: 'shoot', aim: 'hull' }, { type: 'shoot' }],
    },
    { id: 'holdFire', type: 'answer', kinds: ['fireAtMover'], answers: [{ type: 'pass' }] },
    { id: 'evade', type: 'answer', kinds: ['evade'], answers: [{ type: 'evade' }] },
    { id: 'losses', type: 'computer', kinds: ['takeLoss', 'hoistFlag'] },
  ],
  titles: {
    returnFire: 'Always return fire, at the hull',
    holdFire: 'Hold fire at ships that only sail past',
    evade: 'Always try to evade',
    losses: 'Let the computer choose lost marines and new flagships',
  },
  alarms: [
    'windChecked',
    'hit',
    'fouled',
    'grappled',
    'ranAground',
    'struck',
    'captured',
    'broke',
    'cardsDrawn',
    'cardPlayed',
  ],
  conditions: {},
};
