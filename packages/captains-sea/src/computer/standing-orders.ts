import type { OrderRules } from '@age-of-sail/core/authoring';
import type { Types } from '../rules/builders.js';

/** For play by post. Most changes of hands are the pause for cards before each roll (1.7.4). */
export const standingOrders: OrderRules<Types> = {
  recommended: [
    { id: 'cards', type: 'computer', kinds: ['cards', 'rally', 'reprieve', 'discard'] },
    { id: 'noStrain', type: 'answer', kinds: ['bonusMove'], answers: [{ type: 'pass' }] },
    { id: 'reload', type: 'computer', kinds: ['load'] },
    { id: 'damage', type: 'computer', kinds: ['placeHits', 'loseCrew', 'oddDie'] },
  ],
  alarms: ['windShifted', 'attackResolved', 'closed', 'grappled', 'inIrons', 'caughtFire', 'cardDrawn', 'shipLost'],
};
