import type { DecisionKind } from 'age-of-sail/flying-colors';
import type { Step } from '../../../scripts/site/sequence.js';

/** The sequence of play, for the reference's diagram. */
export const sequence: readonly Step<DecisionKind>[] = [
  {
    title: 'Set-up',
    rule: '6.1.1',
    text: 'Where the scenario or an option calls for it, the seats bid for sides and place their ships.',
    asks: ['sealedBid', 'bid', 'chooseEdge', 'deploy', 'face', 'openingSail'],
  },
  {
    title: 'A turn',
    rule: '3.1',
    again: 'until the last turn, or until a fleet breaks off.',
    steps: [
      { title: 'Wind', rule: '3.2', text: 'From the second turn on, a roll says whether it shifts.' },
      {
        title: 'Commands',
        rule: '3.3',
        text: 'Each side divides its ships into formations and groups. The rest are out of command.',
        asks: ['formCommand', 'addToCommand', 'joinCommand'],
      },
      {
        title: 'Initiative',
        rule: '3.4',
        text: 'A roll or, with that option, a card from each hand says who goes first.',
        asks: ['discard', 'chooseCard', 'chooseOrder'],
      },
      {
        title: 'A command, or a lone ship, is activated',
        rule: '3.5',
        asks: ['activate'],
        again: 'side by side in turn, until every ship has acted.',
        steps: [
          {
            title: 'One of its ships acts',
            rule: '3.6',
            asks: ['nextShip'],
            again: 'for each ship of the command.',
            steps: [
              {
                title: 'A step of her move',
                rule: '3.6',
                again: 'until she has spent her movement points and ends her activation.',
                steps: [
                  {
                    title: 'She sails',
                    rule: '3.6',
                    text: 'She goes ahead, turns or grapples, and an enemy in her way may react.',
                    asks: ['sail', 'evade', 'cross', 'passAlong', 'grappleFire', 'fireAtMover'],
                  },
                  {
                    title: 'She may fire',
                    rule: '3.7',
                    text: 'She names a target, the enemy may fire in defence, and then she aims her shot.',
                    asks: ['defensiveFire', 'aim', 'hoistFlag'],
                  },
                ],
              },
            ],
          },
        ],
      },
      {
        title: 'Melee',
        rule: '3.8',
        text: 'Grappled ships send their marines across.',
        asks: ['chooseMelee', 'board', 'allot', 'takeLoss', 'boardAcross'],
      },
      { title: 'Status check', rule: '3.1', text: 'Fires burn, and ships drift, strike or sink.' },
    ],
  },
  { title: 'Victory', rule: '3.9', text: "The scenario's conditions and the victory points decide the battle." },
];
