import type { BaseView, StandingOrders } from '@age-of-sail/core';

/** What the condition reads of a spectator's view. */
interface Moving extends BaseView {
  readonly move: { readonly side: string } | null;
  readonly seats: Readonly<Record<string, string>>;
}

/** For play by post. Most changes of hands are the search whenever two squadrons meet (6.5). */
export const standingOrders: StandingOrders = {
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
  titles: {
    fight: 'Fight any squadron that sails into one of mine',
    battle: 'Let the computer order my battles and lines, and berth ships that fall out',
    dockyard: 'Leave repairs and wear to the computer',
  },
  alarms: ['searchChosen', 'decoyRevealed', 'battleEnded', 'portAttacked', 'portChanged', 'forcesDrawn', 'yearBegan'],
  conditions: {
    enemyIsMoving: {
      holds: ({ move, seats }: Moving, seat) => move !== null && seats[move.side] !== seat,
    },
  },
};
