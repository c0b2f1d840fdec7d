// From a layout to the pieces on the table.

import {
  checkSense,
  idsOf,
  listOf,
  must,
  quoted,
  type Report,
  reportRepeats,
  reportUnknownIds,
  within,
} from '@age-of-sail/core/authoring';
import type { Arranging } from '@age-of-sail/core/testing';
import { enemiesOf, type Ship } from '../model/ship.js';
import { MAX_SHIPS_A_SIDE, otherSide, type Player, SIDES, type Side } from '../model/terms.js';
import { cardOf } from '../pack/look-ups.js';
import type { Scenario } from '../pack/scenarios/schema.js';
import type { Pack } from '../pack/schema.js';
import type { State, Types } from '../rules/builders.js';
import { handLimit } from '../rules/cards/hand.js';
import { launch } from '../rules/turn/set-up.js';
import { inCompany, type Stated } from './company.js';
import { atMoment, checkMoment, isAfter } from './moments.js';
import { type ShipLayout, shipLayoutSchema, type WholeLayout } from './schema.js';
import { checkShip, fitOut, manned } from './ships.js';

/** How far apart the sides lie, and a side's ships, unless the layout says. */
const [ABEAM, ASTERN] = [4, 2];

/** The scenario of a layout that has only ships. Their real squares are given afterwards, since they may share one. */
function scenarioFor({ ships }: WholeLayout, pack: Pack, report: Report): Scenario | undefined {
  const flagOf = (ship: ShipLayout): Player => ship.side ?? cardOf(pack, ship).nation;
  const [first, second, third] = new Set(ships.map(flagOf));
  const sideFor = (player: Player, y: number): Scenario['sides'][0] => ({
    player,
    ships: [{ id: must(ships.find((ship) => flagOf(ship) === player)).id, start: { x: 0, y }, heading: 1 }],
    multiplier: 1,
    bonus: 0,
  });
  if (first && second && !third) {
    return {
      id: 'position',
      title: 'A stated position',
      engagement: 'chase',
      wind: 1,
      sides: [sideFor(first, 0), sideFor(second, 1)],
    };
  }
  report(['ships'], 'must be of just two sides: give each a "side" where her flag does not settle it');
  return undefined;
}

/** Each ship as she would start a game: the scenario's, and then those that the layout adds. */
function freshShips(start: State, layout: WholeLayout, { pack, report }: Arranging<Types>): Ship[] {
  const ships = layout.scenario || layout.ships.length === 0 ? [...start.ships] : [];
  for (const [index, { id, side: stated }] of layout.ships.entries()) {
    const known = ships.find((ship) => ship.id === id);
    const name = stated ?? (known ? start.sides[known.side].name : cardOf(pack, { id }).nation);
    const side = SIDES.find((it) => start.sides[it].name === name && it === (known?.side ?? it));
    const place = ships.filter((ship) => ship.side === side).length;
    if (side === undefined)
      report(
        ['ships', index, 'side'],
        known ? 'is not her side in the scenario' : `must be ${listOf(start.players, 'or')}`,
      );
    else if (known) continue;
    else if (place === MAX_SHIPS_A_SIDE)
      report(['ships', index], `is one more than the ${MAX_SHIPS_A_SIDE} that a side may have`);
    else ships.push(launch(pack, start, { id, start: { x: side * ABEAM, y: 0 - place * ASTERN }, heading: 1 }, side));
  }
  return ships.sort((one, other) => one.side - other.side);
}

function shipsFor(start: State, layout: WholeLayout, tools: Arranging<Types>): Ship[] {
  const { pack } = tools;
  const stated = freshShips(start, layout, tools).map((fresh): Stated => {
    const index = layout.ships.findIndex(({ id }) => id === fresh.id);
    const given = layout.ships[index] ?? shipLayoutSchema.parse({ id: fresh.id });
    const report = within(tools.report, 'ships', index);
    return { ship: fitOut(fresh, given, layout, { wind: start.wind, pack }, report), given, report };
  });
  const ships = stated.map((own) => inCompany(own, stated, start.initiative.side));
  for (const [place, ship] of ships.entries()) checkShip(ship, layout.at, pack, must(stated[place]).report);
  if (layout.at !== 'fire' && layout.at !== 'broadside') return ships;
  return ships.map((ship, place) =>
    stated[place]?.given.tasks ? ship : manned(ship, enemiesOf({ ...start, ships }, ship), pack),
  );
}

function checkNames(
  { players }: State,
  { hands, score, initiative, discards, standingBid }: WholeLayout,
  pack: Pack,
  report: Report,
): void {
  const sides = `is not one of the sides, which are ${listOf(players)}`;
  if (initiative.side && !players.includes(initiative.side)) report(['initiative', 'side'], sides);
  for (const field of ['side', 'by'] as const) {
    if (standingBid?.[field] && !players.includes(standingBid[field])) report(['standingBid', field], sides);
  }
  for (const [field, bySide] of Object.entries({ hands, score })) {
    for (const name of Object.keys(bySide)) if (!players.includes(name as Player)) report([field, name], sides);
  }
  for (const [name, hand] of Object.entries(hands)) {
    for (const [place, id] of hand.entries()) {
      if (!pack.bridgeDeck.cards.some((card) => card.id === id && card.type === 'hold'))
        report(['hands', name, place], `${quoted(id)} is not a Hold card`);
    }
  }
  reportUnknownIds({ discards }, { discards: new Set(idsOf(pack.bridgeDeck.cards)) }, report);
}

/** The state of a layout, just before its moment. */
export function arrange(layout: WholeLayout, tools: Arranging<Types>): State {
  const { pack, report } = tools;
  const { at, turn, hands, score, smoke, discards } = layout;
  const start = checkSense('layout', (report) => {
    reportRepeats(idsOf(layout.ships), within(report, 'ships'));
    reportUnknownIds({ ships: layout.ships }, { id: new Set(idsOf(pack.ships)) }, report);
    const scenario =
      layout.scenario ?? (layout.ships.length > 0 ? scenarioFor(layout, pack, report) : must(pack.scenarios[0]).id);
    const bidding = layout.standingBid ? ({ method: 'open' } as const) : true;
    return tools.start(must(scenario) as Scenario, at === 'bidding' ? { bidding } : {});
  });
  checkNames(start, layout, pack, report);
  const sideState = (side: Side): State['sides'][0] => {
    const own = start.sides[side];
    const { player } = start.sides[layout.seatsSwapped ? otherSide(side) : side];
    return { ...own, player, ...score[own.name], hand: hands[own.name]?.toSorted() ?? [] };
  };
  const isFirstRoll = turn === 1 && !isAfter(at, 'initiative');
  const { side: holder, turns = isFirstRoll ? 0 : 1 } = layout.initiative;
  const side = holder ? (holder === start.sides[0].name ? 0 : 1) : isFirstRoll ? start.initiative.side : 0;
  const table: State = {
    ...start,
    turn,
    wind: layout.wind ?? start.wind,
    initiative: { side, turns },
    smoke,
    discards,
    sides: [sideState(0), sideState(1)],
  };
  const state = atMoment({ state: { ...table, ships: shipsFor(table, layout, tools) }, pack }, layout);
  for (const it of SIDES) {
    const most = isAfter(at, 'setup') ? handLimit(state, it) : 0;
    if (state.sides[it].hand.length > most)
      report(['hands', state.sides[it].name], `has more than the ${most} cards that it may hold now`);
  }
  checkMoment({ state, pack }, layout, report);
  return state;
}
