import type { DeepReadonly } from '@age-of-sail/core';
import { checkSense, idSchema, listOf, must, parseShape, quoted, textSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { turned } from '../../model/grid.js';
import {
  headingSchema,
  MAX_SHIPS_A_SIDE,
  playerSchema,
  qualitySchema,
  type Side,
  squareSchema,
} from '../../model/terms.js';
import { windPosition } from '../../model/wind.js';
import { defaultPack } from '../index.js';
import { cardOf } from '../look-ups.js';
import { type Pack, packSchema } from '../schema.js';
import { handicapOf } from './handicaps.js';
import type { Scenario } from './schema.js';
import { checkScenario } from './validate.js';

const designShipSchema = z.strictObject({
  /** The id of her ship card. */
  id: idSchema,
  /** Left out, she converges in a meeting and heads east in a chase. */
  heading: headingSchema.optional(),
  /** Left out, the historical quality on her card. */
  quality: qualitySchema.optional(),
  /** Left out, her side's lettered square, or in line with her leader, two squares apart. */
  start: squareSchema.optional(),
});

const designSideSchema = z.strictObject({
  /** Its ships, the flagship first. */
  ships: z
    .array(z.union([idSchema, designShipSchema]))
    .min(1)
    .max(MAX_SHIPS_A_SIDE),
  /** Its seat; left out, it is named after the flagship's flag, unless the other has that name. */
  player: playerSchema.optional(),
  /** Whether it lost the real action, which earns the half point (20.1). */
  lostHistorically: z.boolean().optional(),
});

const designSchema = z.strictObject({
  /** The scenario's id. */
  id: idSchema.optional(),
  /** Its name; left out, the names of its ships. */
  title: textSchema.optional(),
  /**
   * In a meeting the first side starts on A and the second on B. In a chase the first is the hunter, on C, and the
   * second the quarry, on D.
   */
  engagement: z.enum(['meeting', 'chase']),
  /** The compass point that the wind blows toward. */
  wind: headingSchema,
  /** The two sides. */
  sides: z.tuple([designSideSchema, designSideSchema]),
});

/**
 * What a scenario of your own needs (20.1). `wind` is the compass point that it blows toward. The first side starts on
 * square A in a meeting, and is the hunter, on C, in a chase. A ship is her card's id, or an object that adds her
 * heading, crew quality or start square.
 */
export interface ScenarioDesign extends DeepReadonly<z.infer<typeof designSchema>> {}

/** Where each side starts, and how it heads unless told: converging in a meeting, and east in a chase. */
const STATIONS = {
  meeting: [
    { letter: 'A', heading: 4 },
    { letter: 'B', heading: 2 },
  ],
  chase: [
    { letter: 'C', heading: 3 },
    { letter: 'D', heading: 3 },
  ],
} as const;

/** Consorts with no square of their own follow their leader at this many squares each. */
const INTERVAL = 2;

function forceOf(pack: Pack, design: ScenarioDesign, side: Side) {
  const { letter, heading: usual } = STATIONS[design.engagement][side];
  const heading = windPosition(usual, design.wind) === 'H' ? turned(usual, 1) : usual;
  const { x, y } = pack.map.startSquares[letter];
  const { ships, lostHistorically = false } = design.sides[side];
  // The quarry's consorts are ahead of her, since the hunter is astern.
  const step = letter === 'D' ? INTERVAL : -INTERVAL;
  return {
    lostHistorically,
    ships: ships.map((entry, place) => {
      const ship = typeof entry === 'string' ? { id: entry } : entry;
      return {
        id: ship.id,
        start: ship.start ?? (place === 0 ? letter : { x: x + place * step, y }),
        heading: ship.heading ?? heading,
        ...(ship.quality && { quality: ship.quality }),
      };
    }),
  };
}

/**
 * Builds a scenario from any ships of a pack, with the multipliers and the bonus that their ratings call for (20.1, 21.3).
 * @throws `InvalidDataError`, with the path of what is wrong in the design or the pack.
 */
export function designScenario(given: ScenarioDesign, pack: Pack = defaultPack): Scenario {
  if (pack !== defaultPack) parseShape(packSchema, pack, 'pack');
  const design = parseShape(designSchema, given, 'design');
  const { engagement, wind } = design;
  const forces = [forceOf(pack, design, 0), forceOf(pack, design, 1)] as const;
  checkSense('design', (report) => {
    for (const [side, { ships }] of forces.entries()) {
      for (const [place, { id }] of ships.entries()) {
        if (pack.ships.some((card) => card.id === id)) continue;
        const known = listOf(pack.ships.map((card) => card.id));
        report(['sides', side, 'ships', place], `names ${quoted(id)}, which has no ship card; the ships are ${known}`);
      }
    }
  });
  const cards = (side: Side) => forces[side].ships.map((ship) => cardOf(pack, ship));
  // Seats are named after the leading ships' flags; where those are alike, one takes another name.
  const seat = (side: Side, taken: string | undefined) =>
    design.sides[side].player ??
    must([must(cards(side)[0]).nation, ...playerSchema.options].find((name) => name !== taken));
  const first = seat(0, design.sides[1].player);
  const sideOf = (side: Side) => ({
    player: side === 0 ? first : seat(1, first),
    ...forces[side],
    ...handicapOf(pack, { engagement, wind, sides: forces }, side),
  });
  const names = (side: Side) => listOf(cards(side).map(({ name }) => name));
  const { id = 'design-your-own', title = `${names(0)} v ${names(1)}` } = design;
  const scenario: Scenario = { id, title, engagement, wind, sides: [sideOf(0), sideOf(1)] };
  checkSense('design', (report) => checkScenario(scenario, pack, report));
  return scenario;
}
