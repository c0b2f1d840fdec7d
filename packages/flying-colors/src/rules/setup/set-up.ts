import type { BaseState } from '@age-of-sail/core';
import { defineRule, idsOf, must, type Report } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import type { Chart } from '../../model/chart.js';
import type { OptionsOn } from '../../model/options.js';
import type { Commander, Link, Ship, Side } from '../../model/pieces.js';
import { isBattery } from '../../model/ships.js';
import { bolderSide, enemyOf } from '../../model/sides.js';
import { chartOf, countOfShips, MOST_DEPLOYED, sheetsFor } from '../../pack/scenarios/look-ups.js';
import { entriesOf, musterCommanders, musterShips } from '../../pack/scenarios/muster.js';
import type { Scenario, SideEntry } from '../../pack/scenarios/schema.js';
import type { Pack } from '../../pack/schema.js';
import { type Frame, type Game, procedure, type State } from '../builders.js';
import { announceUnknownNations } from '../gunnery/carronades.js';
import { openBidding } from './bids.js';
import { attackerOf, deployIn, duelOf, rollDefenderArea } from './duels.js';
import { rollForRoles, rollWind } from './own-design.js';

const parts = defineRule({
  sections: ['2.1', '6.1'],
  frames: {
    /** One step of the set-up. */
    setUp: { step: z.enum(['rolls', 'bids', 'deployment', 'defenderArea', 'wind', 'sail']) },
  },
});

/** With cards a ship can be in two offers at once, and offers stay small. */
const MOST_WITH_CARDS = 240;
const NO_CARDS = { held: [], discarded: [] };

/** The options that a scenario lists, and those that its pieces need. */
export function imposedOptions({ options = [], sides }: Scenario): OptionsOn {
  const tows = sides.flatMap(entriesOf).some((entry) => typeof entry === 'object' && entry.tows);
  const isOnlyBatteries = sides.some((side) => countOfShips(side) === 0);
  return {
    ...Object.fromEntries(options.map((id) => [id, true])),
    ...(tows && { towing: true }),
    ...(isOnlyBatteries && { batteries: true }),
  };
}

/** Reports options that cannot be used with a scenario. */
export function checkOptions(options: OptionsOn, { sides, map }: Scenario, report: Report): void {
  if (options.initiativeCards && sides.some((side) => countOfShips(side) > MOST_WITH_CARDS)) {
    report(['initiativeCards'], `(4.8) can be used with up to ${MOST_WITH_CARDS} ships a side`);
  }
  if (!options.designYourOwn) return;
  if (sides.some((side) => countOfShips(side) > MOST_DEPLOYED)) {
    report(['designYourOwn'], `(6.1) can deploy up to ${MOST_DEPLOYED} ships a side`);
  }
  if (map.columns * map.rows < 16 * (countOfShips(sides[0]) + countOfShips(sides[1]))) {
    report(['designYourOwn'], '(6.1) needs a map with at least 16 hexes for each ship');
  }
}

function sideFrom(entry: SideEntry, ships: readonly Ship[], commanders: readonly Commander[]): Side {
  const flagship = commanders.find(({ side, admiral }) => side === entry.id && admiral)?.ship;
  const leader = ships.find(({ id }) => id === flagship) ?? ships.find(({ side }) => side === entry.id);
  return {
    id: entry.id,
    name: entry.name,
    seat: entry.id,
    nation: must(leader).nation,
    audacity: entry.audacity,
    batteryAudacity: entry.batteryAudacity ?? null,
    unspent: entry.unspent ?? 0,
    attacker: false,
    shaken: [],
    broken: [],
    breakBonus: 0,
    bonusPoints: 0,
    card: null,
    played: [],
    shuffleDue: false,
    boldTurns: [],
  };
}

/** One link for each pair of ships that is listed, of either kind or both. */
export function linksFrom({ links = [] }: Pick<Scenario, 'links'>): Link[] {
  const byPair = new Map<string, Link>();
  for (const { ships, kind } of links) {
    const key = JSON.stringify(ships.toSorted());
    byPair.set(key, { ships, fouled: false, grappled: false, ...byPair.get(key), [kind]: true });
  }
  return [...byPair.values()];
}

/** A battle that is set up afresh keeps its own map only if it was designed so, or has a coast or batteries. */
function chartFor(scenario: Scenario, options: OptionsOn, isDuel: boolean, pack: Pack): Chart {
  if (isDuel) return { outline: { shape: 'hexagon', radius: pack.maps.duel.radius }, areas: [] };
  const { sides, map } = scenario;
  const hasOwnMap =
    scenario.options?.includes('designYourOwn') || map.areas?.length || sides.some((it) => it.batteries?.length);
  if (!options.designYourOwn || hasOwnMap) return chartOf(scenario);
  return chartOf({ map: sheetsFor(pack, countOfShips(sides[0]) + countOfShips(sides[1])) });
}

const undeployed = (ship: Ship): Ship =>
  isBattery(ship) ? ship : { ...ship, status: 'undeployed', anchor: null, anchorsUsed: 0, aground: false };

/** The game's own fields at the start. */
export function setUp(
  scenario: Scenario,
  options: OptionsOn,
  pack: Pack,
): Omit<State, Exclude<keyof BaseState, 'agenda'>> {
  const duel = duelOf(scenario, options);
  const isDeployed = duel !== null || options.designYourOwn === true;
  const ships = musterShips(scenario, pack)
    .map(({ ship }) => (isDeployed ? undeployed(ship) : ship))
    .filter((ship) => options.batteries || !isBattery(ship));
  const commanders = scenario.sides.flatMap((side) => musterCommanders(side, pack));
  const [a, b] = [sideFrom(scenario.sides[0], ships, commanders), sideFrom(scenario.sides[1], ships, commanders)];
  const bolder = (b.audacity[b.nation] ?? 0) > (a.audacity[a.nation] ?? 0) ? b : a;
  const withRole = (side: Side): Side => ({
    ...side,
    attacker: duel !== null && side.id === (scenario.duel?.attacker ?? bolder.id),
  });
  return {
    battle: {
      id: scenario.id,
      title: scenario.title,
      year: scenario.year,
      turns: duel ? (scenario.duel?.turns ?? null) : scenario.turns,
      weather: scenario.weather ?? 'normal',
      hemisphere: scenario.hemisphere ?? 'north',
      chart: chartFor(scenario, options, duel !== null, pack),
      special: scenario.special ?? {},
      duel,
      roster: idsOf(ships),
    },
    phase: 'setUp',
    windTowards: scenario.windTowards,
    sides: [withRole(a), withRole(b)],
    initiative: null,
    ships,
    commanders,
    links: isDeployed ? [] : linksFrom(scenario),
    orders: null,
    activation: null,
    effects: [],
    hands: [NO_CARDS, NO_CARDS],
    agenda: [{ kind: 'turn' }, { kind: 'setUp', step: 'rolls' }],
  };
}

function scheduleDeployment(game: Game): void {
  const { state } = game;
  const wind: Frame[] = state.options.designYourOwn ? [{ kind: 'setUp', step: 'wind' }] : [];
  const attacker = attackerOf(state);
  if (state.battle.duel === 'meeting')
    game.next(...wind, deployIn(attacker, 'star'), { kind: 'setUp', step: 'defenderArea' });
  else if (state.battle.duel === 'chase')
    game.next(...wind, deployIn(enemyOf(state, attacker), 'chase'), deployIn(attacker, 'star'));
  else if (state.options.designYourOwn) {
    const side = bolderSide(state) ?? state.sides[0].id;
    game.next(deployIn(enemyOf(state, side), 'centre'), { kind: 'edge', side }, ...wind);
  }
}

/** The position that a scenario gives, and what happens before turn 1: rolls, bids, deployment and sail. */
export const firstPosition = parts.with(
  procedure('setUp', {
    place: { before: ['turn'] },
    run(game, frame) {
      const { state } = game;
      switch (frame.step) {
        case 'rolls':
          announceUnknownNations(game);
          if (state.options.designYourOwn) rollForRoles(game);
          for (const step of ['bids', 'deployment', 'sail'] as const) game.next({ kind: 'setUp', step });
          return;
        case 'bids':
          return openBidding(game);
        case 'deployment':
          return scheduleDeployment(game);
        case 'defenderArea':
          return rollDefenderArea(game);
        case 'wind':
          return rollWind(game, frame);
        case 'sail': {
          const last = bolderSide(state) ?? state.sides[1].id;
          return game.next({ kind: 'openingSail', side: enemyOf(state, last) }, { kind: 'openingSail', side: last });
        }
      }
    },
  }),
);
