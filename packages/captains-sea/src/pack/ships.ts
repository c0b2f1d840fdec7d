import type { ShipCard } from './schema.js';

type Particulars = readonly [ShipCard['nation'], ShipCard['hullType'], ShipCard['hullStrength'], ShipCard['quality']];

/** Reads a gunnery track written from box 1 upward as long guns-carronades. */
const track = (boxes: string) =>
  boxes.split(' ').map((box) => {
    const [long = 0, carronades = 0] = box.split('-').map(Number);
    return { long, carronades };
  });

function ship(
  name: string,
  [nation, hullType, hullStrength, quality]: Particulars,
  [foreBoxes, aftBoxes]: readonly [string, string],
  { rigging, crew, firepower }: Pick<ShipCard, 'rigging' | 'crew' | 'firepower'>,
): ShipCard {
  const [fore, aft] = [track(foreBoxes), track(aftBoxes)];
  return {
    id: name.toLowerCase().replace(' ', '-'),
    name,
    source: {
      kind: 'reconstructed',
      note: 'Scaled from her historical guns and crew, then tuned in play. Only the ratings in the example of 20.1 are published.',
    },
    nation,
    hullType,
    hullStrength,
    quality,
    sections: { portFore: fore, portAft: aft, starboardFore: fore, starboardAft: aft },
    rigging,
    fightingSailOnly: Math.floor(rigging / 2),
    crew,
    redBoxes: [
      { box: Math.floor(crew / 2), penalty: 1 },
      { box: Math.floor(crew / 4), penalty: 2 },
    ].filter(({ box }) => box > 0),
    firepower,
    damageCapacity: 2 * (fore.length + aft.length) + rigging + crew,
  };
}

/** The sixteen ship cards. */
// biome-ignore format: a table, one ship to a line
export const ships: readonly ShipCard[] = [
  ship('Constellation', ['american', 'fast', 'average', 'average'], ['1-0 2-0 3-0 3-0', '1-0 1-1 2-1 2-1'], { rigging: 11, crew: 9, firepower: 2 }),
  ship('Constitution', ['american', 'average', 'firm', 'average'], ['2-1 3-1 4-2 5-2', '2-1 3-1 4-2 5-2'], { rigging: 12, crew: 11, firepower: 4 }),
  ship('United States', ['american', 'slow', 'firm', 'average'], ['2-1 3-1 4-2 5-2', '2-1 3-2 4-2 5-3'], { rigging: 12, crew: 12, firepower: 4 }),
  ship('President', ['american', 'fast', 'firm', 'average'], ['2-1 3-1 4-2 5-2', '2-1 3-2 4-2 5-3'], { rigging: 12, crew: 12, firepower: 4 }),
  ship('Congress', ['american', 'average', 'average', 'average'], ['1-0 1-1 2-1 2-1', '1-1 1-1 2-2 2-2'], { rigging: 11, crew: 9, firepower: 2 }),
  ship('Chesapeake', ['american', 'average', 'average', 'green'], ['1-0 2-1 2-1 3-1', '1-1 1-1 2-2 2-2'], { rigging: 11, crew: 10, firepower: 2 }),
  ship('Insurgente', ['french', 'fast', 'fragile', 'average'], ['1-0 1-0 2-0 2-0', '0-1 1-1 1-1 1-1'], { rigging: 11, crew: 10, firepower: 1 }),
  ship('Vengeance', ['french', 'average', 'average', 'average'], ['1-0 2-0 3-1 4-1', '1-0 2-1 2-1 3-1'], { rigging: 11, crew: 10, firepower: 3 }),
  ship('Guerriere', ['british', 'average', 'fragile', 'average'], ['1-0 1-1 2-1 2-1', '1-0 1-1 2-1 2-2'], { rigging: 11, crew: 9, firepower: 2 }),
  ship('Belvidera', ['british', 'average', 'average', 'average'], ['1-0 1-1 2-1 2-1', '1-0 1-1 2-1 2-1'], { rigging: 11, crew: 8, firepower: 2 }),
  ship('Macedonian', ['british', 'fast', 'average', 'average'], ['1-0 2-1 2-1 3-1', '1-0 1-1 2-1 2-2'], { rigging: 11, crew: 9, firepower: 2 }),
  ship('Galatea', ['british', 'average', 'average', 'average'], ['1-0 2-1 2-1 3-1', '1-0 1-1 2-1 2-1'], { rigging: 11, crew: 8, firepower: 2 }),
  ship('Java', ['british', 'fast', 'average', 'average'], ['1-0 2-1 2-1 3-1', '1-0 1-1 2-1 2-2'], { rigging: 11, crew: 10, firepower: 2 }),
  ship('Curlew', ['british', 'fast', 'fragile', 'average'], ['0-1 1-1 1-1', '0-1 0-1 0-2'], { rigging: 9, crew: 5, firepower: 0 }),
  ship('Shannon', ['british', 'average', 'average', 'crack'], ['1-0 2-1 2-1 3-1', '1-1 2-1 2-2 2-2'], { rigging: 11, crew: 9, firepower: 2 }),
  ship('Endymion', ['british', 'fast', 'average', 'average'], ['1-1 2-1 3-2 4-2', '1-1 2-1 2-2 3-2'], { rigging: 11, crew: 9, firepower: 3 }),
];
