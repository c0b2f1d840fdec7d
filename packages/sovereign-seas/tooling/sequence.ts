import type { DecisionKind } from 'age-of-sail/sovereign-seas';
import type { Step } from '../../../scripts/site/sequence.js';

/** The sequence of play, for the reference's diagram. */
export const sequence: readonly Step<DecisionKind>[] = [
  { title: 'Bidding', rule: '11.E', text: 'With that option, the seats bid for sides.', asks: ['bid', 'chooseSide'] },
  {
    title: 'Set-up',
    rule: '3.7',
    text: 'Each side draws its forces, forms them into squadrons in secret, and places the markers in port.',
    asks: ['reorganize', 'placeSquadron'],
  },
  {
    title: 'A year, which is one turn',
    rule: '4.0',
    again: 'until the last year of the war. A campaign then sets up its next war.',
    steps: [
      {
        title: 'Forces',
        rule: '4.A',
        text: 'Each navy cuts down to its base strength, draws new ships and leaders, and forms its squadrons in secret.',
        asks: ['demobilize', 'prize', 'reorganize'],
      },
      {
        title: 'Movement',
        rule: '4.B',
        steps: [
          {
            title: 'Frigates',
            rule: '6.32',
            text: 'The sides take turns to place frigate markers.',
            asks: ['frigates'],
          },
          {
            title: 'One squadron sails',
            rule: '6.1',
            text: 'It goes area by area. Where it meets the enemy, a search decides whether there will be a battle.',
            asks: ['orders', 'move', 'search', 'wear', 'combine', 'station'],
            again: 'side by side in turn, until both have finished.',
          },
        ],
      },
      {
        title: 'Combat',
        rule: '4.C',
        again: 'for each Battle marker.',
        steps: [
          {
            title: 'The weather gauge',
            rule: '7.2',
            text: 'The side that wins it may give battle or refuse.',
            asks: ['chooseBattle', 'engage'],
          },
          {
            title: 'The referee',
            rule: '7.3',
            text: 'With the option battlesElsewhere, his report takes the place of all gunfire, unless both players would rather it did not.',
            asks: ['venue', 'agreeToSettle', 'reportShip', 'reportAdmiral', 'reportFleet'],
          },
          {
            title: 'A round of gunfire',
            rule: '7.31',
            text: 'Both lines fire, disabled ships fall back to port, and the lines close up.',
            asks: ['leaderDie', 'retreat', 'reform'],
            again: 'until one side has no line left, or disengages.',
          },
        ],
      },
      {
        title: 'Control and victory points',
        rule: '4.D',
        text: 'Squadrons may attack ports. Areas and losses are scored.',
        asks: ['capture'],
      },
      { title: 'Return to port', rule: '4.E', text: 'Every squadron goes back to a port.', asks: ['return'] },
      { title: 'Repairs', rule: '4.F', text: 'Each port spends its rating on damaged ships.', asks: ['repair'] },
    ],
  },
  { title: 'Victory', rule: '8.5', text: 'The victory points decide the game.' },
];
