// The small battles that the rule tests fight, as layouts or as scenarios.

import type { Heading } from '../model/compass.js';
import type { CommanderEntry, Scenario, SideEntry } from '../pack/scenarios/schema.js';
import type { Layout, ShipLayout, SideLayout } from './schema.js';

type Placed = ShipLayout & { readonly tows?: ShipLayout };
type SideTerms = Partial<SideLayout> & Pick<SideEntry, 'commanders' | 'batteries'>;

/** A ship with her bow in (q, r): a British-pattern 74 (3/11/4, Damaged 5/11/3, 5 VP) unless `more` says otherwise. */
export const ship = (id: string, q: number, r: number, heading: Heading = 1, more: Partial<Placed> = {}): Placed => ({
  id,
  counter: 'british-74',
  at: { q, r },
  heading,
  ...more,
});

/** A commander, by default with range 5 and quality 1. */
export const flag = (id: string, grade = 'ordinary', rank = 3): CommanderEntry => ({
  name: `Flag of ${id}`,
  ship: id,
  grade,
  rank,
});

/** A layout by sides. The wind blows towards 2, so heading 1 is a reach with the lee to starboard. */
export interface Terms extends Layout {
  /** Red ships are Danish and blue ones Swedish, with audacity 0, so that no national modifier applies. */
  readonly red: readonly Placed[];
  readonly blue?: readonly Placed[];
  readonly redSide?: SideTerms;
  readonly blueSide?: SideTerms;
}

const BATTLE = { year: 1770, turns: 9, windTowards: 2, map: { columns: 60, rows: 60 } } as const;
const RED = { id: 'red', name: 'Red', audacity: { danish: 0 } };
const BLUE = { id: 'blue', name: 'Blue', audacity: { swedish: 0 } };
const FAR_OFF = [ship('far', 20, 0)];

const piecesOf = (side: string, ships: readonly Placed[], batteries: SideTerms['batteries'] = []): ShipLayout[] => [
  ...ships.flatMap(({ tows, ...ship }) => [{ side, ...ship }, ...(tows ? [{ side, ...tows, towedBy: ship.id }] : [])]),
  ...batteries.map(({ id, name, at, ...battery }) => ({ id, name, at, side, battery })),
];

/** The layout for some terms. No side has yet to make break checks, and the tests roll the dice. */
export function layoutFor({ red, blue = FAR_OFF, redSide = {}, blueSide = {}, ...rest }: Terms): Layout {
  const { commanders: redFlags = [], batteries: redBatteries, ...ofRed } = redSide;
  const { commanders: blueFlags = [], batteries: blueBatteries, ...ofBlue } = blueSide;
  return {
    dice: 'manual',
    ...BATTLE,
    ships: [...piecesOf('red', red, redBatteries), ...piecesOf('blue', blue, blueBatteries)],
    commanders: [...redFlags, ...blueFlags],
    sides: [
      { ...RED, shaken: [], ...ofRed },
      { ...BLUE, shaken: [], ...ofBlue },
    ],
    ...rest,
  };
}

/** The scenario for terms that say only what a scenario can. Without commanders, every ship is in command. */
export function scenarioFor({
  red,
  blue = FAR_OFF,
  redSide,
  blueSide,
  special,
  ...rest
}: Terms & Partial<Pick<Scenario, 'id'>>): Scenario {
  return {
    id: 'test',
    title: 'Test',
    ...BATTLE,
    special: { alwaysInCommand: !redSide?.commanders && !blueSide?.commanders, ...special },
    sides: [
      { ...RED, ships: red, ...redSide },
      { ...BLUE, ships: blue, ...blueSide },
    ],
    ...rest,
  } as Scenario;
}
