import type { StandingOrders } from '@age-of-sail/core';

/** For play by post. Most changes of hands are the pause for cards before each roll (1.7.4). */
export const standingOrders: StandingOrders = {
  recommended: [
    { id: 'cards', type: 'computer', kinds: ['cards', 'rally', 'reprieve', 'discard'] },
    { id: 'noStrain', type: 'answer', kinds: ['bonusMove'], answers: [{ type: 'pass' }] },
    { id: 'reload', type: 'computer', kinds: ['load'] },
    { id: 'damage', type: 'computer', kinds: ['placeHits', 'loseCrew', 'oddDie'] },
  ],
  titles: {
    cards: 'Leave my cards to the computer',
    noStrain: 'Never strain the rigging for a bonus move',
    reload: 'Let the computer choose the shot for empty guns',
    damage: 'Let the computer place my defense dice, hits and losses',
  },
  alarms: ['windShifted', 'attackResolved', 'closed', 'grappled', 'inIrons', 'caughtFire', 'cardDrawn', 'shipLost'],
  conditions: {},
};
