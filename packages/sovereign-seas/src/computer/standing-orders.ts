import type { OrderRules } from '@age-of-sail/core/authoring';
import type { Types } from '../rules/builders.js';

/** For play by post. Most changes of hands are the search whenever two squadrons meet (6.5). */
export const standingOrders: OrderRules<Types> = {
  recommended: [
    {
      id: 'fight',
      type: 'answer',
      kinds: ['search'],
      when: 'enemyIsMoving',
      answers: [{ type: 'search', choice: 'fight' }],
    },
    { id: 'battle', type: 'computer', kinds: ['chooseBattle', 'leaderDie', 'reform', 'retreat'] },
    { id: 'dockyard', type: 'computer', kinds: ['repair', 'wear'] },
  ],
  alarms: ['searchChosen', 'decoyRevealed', 'battleEnded', 'portAttacked', 'portChanged', 'forcesDrawn', 'yearBegan'],
  conditions: { enemyIsMoving: ({ move, seats }, seat) => move !== null && seats[move.side] !== seat },
};
