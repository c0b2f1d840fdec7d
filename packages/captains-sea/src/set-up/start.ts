import type { Rules } from '@age-of-sail/core/authoring';
import { windPosition } from '../concepts/wind.js';
import { NO_TASKS } from '../crew/tasks.js';
import { cardOf } from '../pack/look-up.js';
import type { Pack } from '../pack/schema.js';
import type { Scenario, ScenarioShip } from '../scenarios/schema.js';
import { EMPTY, type Ship } from '../ship.js';
import { SIDES, type Side } from '../terms.js';
import type { CaptainsSea } from '../types.js';
import { handicapOf, startOf } from '../victory/handicaps.js';

/** §2.0 Every marker starts at the top of its track. */
function launch(pack: Pack, { wind }: Scenario, entry: ScenarioShip, side: Side): Ship {
  const { quality, rigging, crew, sections } = cardOf(pack, entry);
  const { x, y } = startOf(pack, entry);
  return {
    id: entry.id,
    side,
    fate: null,
    x,
    y,
    heading: entry.heading,
    quality: entry.quality ?? quality,
    morale: 'handy',
    sail: 'fighting',
    rigging,
    crew,
    hull: {
      portFore: sections.portFore.length,
      portAft: sections.portAft.length,
      starboardFore: sections.starboardFore.length,
      starboardAft: sections.starboardAft.length,
    },
    tasks: NO_TASKS,
    loads: { portFore: EMPTY, portAft: EMPTY, starboardFore: EMPTY, starboardAft: EMPTY },
    chasersDue: { bow: null, stern: null },
    onFire: false,
    speed: 0,
    activations: [],
    plot: null,
    strain: null,
    noWear: false,
    noBackSail: false,
    irons: windPosition(entry.heading, wind) === 'H' ? { turning: null, repeats: 0 } : null,
    closeAction: null,
    alsoClose: [],
    grapple: null,
    firedThisTurn: false,
    hitThisTurn: false,
  };
}

/** §2.0 The position before any choice is made. */
export const setUp: Rules<CaptainsSea>['setUp'] = (scenario, options, pack) => {
  const sideState = (side: Side) => {
    const { player } = scenario.sides[side];
    const { multiplier, bonus } = options.combinedRatings ? handicapOf(pack, scenario, side) : scenario.sides[side];
    return { name: player, player, multiplier, bonus, fromBid: 0, hand: [] };
  };
  const phase = options.bidding ? 'bidding' : 'setup';
  return {
    scenario: { id: scenario.id, title: scenario.title },
    phase,
    impulse: null,
    wind: scenario.wind,
    // Until the first roll this only settles who declares cards first: the side that is not American.
    initiative: { side: scenario.sides[1].player === 'american' ? 1 : 0, turns: 0 },
    smoke: [],
    discards: [],
    orders: [],
    attacks: [],
    melee: null,
    sides: [sideState(0), sideState(1)],
    ships: SIDES.flatMap((side) => scenario.sides[side].ships.map((entry) => launch(pack, scenario, entry, side))),
    agenda: [{ kind: 'phase', phase }],
  };
};
