// Plain components for rule tests, so that tuning the default pack cannot change what they expect.

import { defaultPack } from '../pack/index.js';
import type { Pack, ShipCard } from '../pack/schema.js';

const source = { kind: 'reconstructed', note: 'For tests.' } as const;
const guns = [
  { long: 1, carronades: 0 },
  { long: 2, carronades: 1 },
  { long: 3, carronades: 2 },
];

/** What a test changes in the components. */
export interface Components {
  readonly cards?: Readonly<Record<string, Partial<ShipCard>>>;
  /** The rigging, hull and crew hits in every cell of the damage table. */
  readonly damage?: readonly [number, number, number];
  /** The dice in every cell of the morale table. */
  readonly moraleDice?: number;
  /** The fire dice of every header and footer. */
  readonly fireDice?: number;
  readonly pack?: Partial<Pack>;
}

/** Four like ships: the American Alert and Consort, and the British Bold and Dash. */
export function testPack({ cards = {}, damage = [0, 0, 0], moraleDice = 0, fireDice = 0, pack }: Components): Pack {
  const ship = (name: string, nation: ShipCard['nation']): ShipCard => ({
    id: name.toLowerCase(),
    name,
    source,
    nation,
    hullType: 'average',
    hullStrength: 'average',
    quality: 'average',
    sections: { portFore: guns, portAft: guns, starboardFore: guns, starboardAft: guns },
    rigging: 10,
    fightingSailOnly: 5,
    crew: 10,
    redBoxes: [],
    firepower: 2,
    damageCapacity: 32,
    ...cards[name.toLowerCase()],
  });
  const side = (player: 'american' | 'british', id: string, x: number) =>
    ({ player, ships: [{ id, start: { x, y: 0 }, heading: 1 }], multiplier: 1, bonus: 0 }) as const;
  return {
    ...defaultPack,
    id: 'test',
    ships: [ship('Alert', 'american'), ship('Bold', 'british'), ship('Consort', 'american'), ship('Dash', 'british')],
    damageEffects: {
      source,
      columns: [{ from: 1, headerFireDice: fireDice, footerFireDice: fireDice }],
      rows: [{ from: 3, cells: [damage] }],
    },
    moraleEffects: { source, columns: [{ from: 1 }], rows: [{ from: 1, cells: [moraleDice] }] },
    scenarios: [
      {
        id: 'test',
        title: 'Test',
        engagement: 'meeting',
        wind: 1,
        sides: [side('american', 'alert', 0), side('british', 'bold', 4)],
      },
    ],
    ...pack,
  };
}

/** A deck of these cards, each a Hold card of two copies unless it says otherwise. */
export const deckWith = (cards: Readonly<Record<string, object>>): Partial<Pack> => ({
  bridgeDeck: {
    source,
    cards: Object.entries(cards).map(([id, card]) => ({
      id,
      title: id,
      text: 'For tests.',
      copies: 2,
      type: 'hold',
      ...card,
    })),
  },
});
