import { defineRule, ofType, type Rules } from '@age-of-sail/core/authoring';
import { allPicks, commandOf } from '../../model/look-ups.js';
import { EMPTY, type Ship } from '../../model/ship.js';
import { type Player, SIDES, type Side, sailSchema } from '../../model/terms.js';
import { windPosition } from '../../model/wind.js';
import { cardOf } from '../../pack/look-ups.js';
import { startOf } from '../../pack/scenarios/handicaps.js';
import type { Scenario, ScenarioShip } from '../../pack/scenarios/schema.js';
import type { Pack } from '../../pack/schema.js';
import { editShip, refuseShip } from '../basics/command.js';
import { type Action, type State, sealed, type Types } from '../builders.js';
import { deal } from '../cards/deck.js';
import { NO_TASKS } from '../crew/tasks.js';
import { lacksLoad, loadOffers, placeLoad } from '../gunnery/reloading.js';
import { inPhase } from '../places.js';
import { handicapIn } from '../victory/combined-ratings.js';

const parts = defineRule({
  sections: ['2.0', '20.0'],
  frames: { clearForAction: {} },
  decisions: {
    /**
     * Which sail each ship starts with, and which shot is in each section. Each takes a `setSail` and four `load`s, in
     * any order.
     */
    setup: {},
  },
});

/** Every marker starts at the top of its track (2.0). */
export function launch(pack: Pack, { wind }: Pick<Scenario, 'wind'>, entry: ScenarioShip, side: Side): Ship {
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

/** The position before any choice is made (2.0). */
export const setUp: Rules<Types>['setUp'] = (scenario, options, pack) => {
  const sideState = (side: Side) => {
    const { player } = scenario.sides[side];
    const { multiplier, bonus } = handicapIn(scenario, options, pack, side);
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

type Choice = Action<'setSail' | 'load'>;

const awaitsSail = ({ id }: Ship, picks: readonly Choice[]): boolean =>
  !picks.some((pick) => pick.type === 'setSail' && pick.ship === id);

function choicesLeft(state: State, player: Player, picks: readonly Choice[]): Choice[] {
  const ships = commandOf(state, player);
  const choices: Choice[] = [];
  for (const ship of ships.filter((it) => awaitsSail(it, picks))) {
    for (const sail of sailSchema.options) choices.push({ type: 'setSail', player, ship: ship.id, sail });
  }
  return [...choices, ...loadOffers(ships, player, picks)];
}

/** Both captains secretly choose their sail and their four loads, and are then dealt their cards. */
export const firstPosition = parts.with(
  sealed('clearForAction', {
    asks: ['setup'],
    takes: ['setSail', 'load'],
    place: inPhase('setup', 'phase'),
    ask: ({ state }, _frame, player, picks) =>
      commandOf(state, player).some((ship) => awaitsSail(ship, picks) || lacksLoad(ship, picks))
        ? { kind: 'setup' }
        : null,
    offers: ({ state }, _frame, player, picks) => choicesLeft(state, player, picks),
    refuse: (context, _frame, action) =>
      refuseShip(context, action, '2.0') ?? { code: 'ALREADY_CHOSEN', params: { what: 'setUp' } },
    resolve(game, _frame, picksOf) {
      const picks = allPicks(game.state, picksOf);
      for (const { id } of game.state.ships) {
        const own = picks.filter((pick) => pick.ship === id);
        for (const { sail } of ofType(own, 'setSail')) {
          editShip(game, id).sail = sail;
          game.emit({ type: 'sailSet', rule: '2.0', ship: id, sail, reveals: true });
        }
        placeLoad(game, id, own, null);
      }
      deal(game);
    },
  }),
);
