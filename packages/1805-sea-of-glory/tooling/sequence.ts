import type { DecisionKind } from 'age-of-sail/1805-sea-of-glory';
import type { Step } from '../../../scripts/site/sequence.js';

/** The sequence of play, for the reference's diagram. */
export const sequence: readonly Step<DecisionKind>[] = [
  {
    title: 'Set-up',
    rule: '3.0',
    text: 'The British place their blockades and their frigates.',
    asks: ['station', 'frigateWaters', 'frigatePost'],
  },
  {
    title: 'A turn',
    rule: '4.0',
    again: 'until the last turn, or an automatic victory.',
    steps: [
      {
        title: 'Administration',
        rule: '5.0',
        steps: [
          {
            title: 'Dockyards',
            rule: '5.2',
            text: 'Both sides man and repair ships in secret. Frigates and reinforcements arrive.',
            asks: ['outfit', 'frigateReturn'],
          },
          {
            title: 'The Atlantic',
            rule: '5.5',
            text: 'Blocks advance on the transit tracks, and some come off them.',
            asks: ['landing', 'landfall'],
          },
          {
            title: 'Events and provisions',
            rule: '5.10',
            text: 'Admiralty events are shown and drawn. The Allies place provisions and set the Grand Conseil.',
            asks: ['rockets', 'provisions', 'conseil'],
          },
        ],
      },
      {
        title: 'An activation chit is drawn',
        rule: '6.1',
        text: 'It brings the weather, the initiative or a move.',
        again: 'until the second Initiative chit ends the turn.',
        steps: [
          {
            title: 'Weather',
            rule: '6.6',
            text: 'On a weather chit, ships at sea may be damaged and sent home.',
            asks: ['weatherDamage', 'frigateLoss', 'homeward', 'sendHome'],
          },
          {
            title: 'Movement',
            rule: '9.0',
            text: 'On a wind or bonus chit, fleets form, sortie and sail hex by hex.',
            asks: ['windMove', 'bonusMove', 'muster', 'fog', 'split', 'transfer', 'move', 'rendezvous'],
          },
          {
            title: 'Search',
            rule: '14.0',
            text: 'Blocks that meet roll to find each other.',
            asks: ['searchOrder', 'search'],
          },
          {
            title: 'Battle',
            rule: '16.0',
            text: 'Fleets that have found each other may fight.',
            steps: [
              {
                title: 'The approach',
                rule: '17.0',
                text: 'The weather gauge, the length of the day, and the signals that settle the type of combat.',
                asks: ['gauge', 'offerBattle', 'day', 'signals', 'admiralsChoice'],
              },
              {
                title: 'The referee',
                rule: '17.5',
                text: 'With the option battlesElsewhere, his report takes the place of the signals, the fire and the fate rolls, unless both players would rather it did not.',
                asks: ['venue', 'agreeToSettle', 'reportShip', 'reportAdmiral', 'reportFleet'],
              },
              {
                title: 'A round of fire',
                rule: '18.1',
                asks: ['fullSailDie', 'hits', 'withdrawal'],
                again: 'until night falls or a fleet leaves.',
              },
              {
                title: 'Afterwards',
                rule: '20.0',
                text: 'Prizes are shared out, and the fleets go on their way.',
                asks: ['prize', 'newCourse', 'release', 'directive'],
              },
            ],
          },
          {
            title: 'Raids and invasions',
            rule: '22.0',
            text: 'A fleet that has reached its goal may land.',
            asks: ['raids', 'escort', 'disperse', 'levy'],
          },
        ],
      },
    ],
  },
  { title: 'Victory', rule: '23.1', text: 'The victory points decide the game.' },
];
