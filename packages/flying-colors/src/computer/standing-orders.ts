import type { OrderRules } from '@age-of-sail/core/authoring';
import type { Types } from '../rules/builders.js';

/** For play by post. Most changes of hands are the pause for defensive fire at each shot (3.7.7). */
export const standingOrders: OrderRules<Types> = {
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
    { id: 'commands', type: 'computer', kinds: ['formCommand', 'addToCommand'] },
    { id: 'losses', type: 'computer', kinds: ['takeLoss', 'hoistFlag'] },
  ],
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
};
