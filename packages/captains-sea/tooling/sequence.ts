import type { DecisionKind } from 'age-of-sail/captains-sea';
import type { Step } from '../../../scripts/site/sequence.js';

/** The sequence of play, for the reference's diagram. */
export const sequence: readonly Step<DecisionKind>[] = [
  { title: 'Bidding', rule: '19.0', text: 'With that option, the seats bid for sides.', asks: ['bid', 'openBid'] },
  { title: 'Set-up', rule: '2.0', text: 'Each captain sets sail and loads his guns.', asks: ['setup'] },
  {
    title: 'A turn',
    rule: '4.0',
    text: 'Before any roll, the sides may be asked for cards. A card with only text is applied by hand.',
    asks: ['cards', 'applyCard'],
    again: 'until the game ends.',
    steps: [
      {
        title: 'Crew',
        rule: '5.0',
        text: 'Each captain shares his crew among its tasks, in secret.',
        asks: ['assignCrew'],
      },
      { title: 'Initiative', rule: '6.0', text: 'A roll says who has it.' },
      {
        title: 'Movement rates',
        rule: '7.0',
        text: 'Each ship rolls for her speed, which says in which impulses she moves.',
      },
      {
        title: 'An impulse',
        rule: '8.0',
        again: 'for each of the twelve impulses.',
        steps: [
          {
            title: 'Plotting',
            rule: '9.1',
            text: 'A ship with no maneuver in hand is given one, in secret.',
            asks: ['plot'],
          },
          {
            title: 'Maneuvers',
            rule: '9.0',
            text: 'The ships whose impulse it is move.',
            asks: ['moveOrder', 'freeTurn', 'chooseTack', 'passingSide'],
          },
          { title: 'Reloading', rule: '10.0', text: 'The gun crews work on the sections that have fired.' },
          {
            title: 'Fire',
            rule: '11.0',
            text: 'Both sides declare their fire, take their hits and choose their next shot.',
            asks: ['fire', 'oddDie', 'placeHits', 'loseCrew', 'load'],
          },
          {
            title: 'Grappling',
            rule: '12.0',
            text: 'Ships in one square may try to lock together.',
            asks: ['grapple'],
          },
        ],
      },
      {
        title: 'Melee',
        rule: '15.0',
        text: 'A grappled ship may board, and the crews fight round by round.',
        asks: ['board', 'splitCrew', 'support', 'pressAttack'],
      },
      { title: 'Bonus move', rule: '16.0', text: 'A ship may strain for one more move.', asks: ['bonusMove'] },
      {
        title: 'Housekeeping',
        rule: '17.0',
        text: 'Fires are fought, damage is mended, a ship may strike or change sail, and cards are drawn.',
        asks: ['rally', 'reprieve', 'changeSail', 'disengage', 'discard'],
      },
    ],
  },
  { title: 'Victory', rule: '19.0', text: 'The victory points decide the game.' },
];
