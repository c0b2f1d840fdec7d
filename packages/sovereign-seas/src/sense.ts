// Whether a well-formed state is a possible one.
import {
  idsOf,
  memo,
  type Report,
  reportRepeats,
  reportUnknownIds,
  sameJson,
  sumBy,
  within,
} from '@age-of-sail/core/authoring';
import { isSunk } from './combat/lines.js';
import { hasRussians, leadersInPlay, shipsInPlay } from './forces/command.js';
import { frigateAllowance } from './movement/frigates.js';
import { type Nation, SIDES, type Side, sideOfNation } from './nations.js';
import { componentsOf } from './pack/components.js';
import type { Pack } from './pack/schema.js';
import { checkWar, hasSafePort } from './scenarios/sense.js';
import { nationalPorts, russianBerths, suitsRussians } from './set-up/home-ports.js';
import { checkSequence } from './turn/sense.js';
import { nationsAtWar, openingOwner } from './turn/wars.js';
import type { Position } from './types.js';

const MUSTERING = ['demobilize', 'draw', 'prize', 'reorganize'];

const knownIds = memo((pack: Pack) => {
  const set = (list: readonly { readonly id: string }[]) => new Set(list.map(({ id }) => id));
  const [area, port, ship, leader, squadron] = [
    set(pack.areas.list),
    set(pack.ports.list),
    set(pack.ships.list),
    set(pack.leaders.list),
    set(pack.squadrons.list),
  ];
  const fields = (ids: ReadonlySet<string>, names: string) => names.split(' ').map((name) => [name, ids] as const);
  return Object.fromEntries([
    ...fields(area, 'area control battles abandoned besieged route met tried'),
    ...fields(port, 'port bound'),
    ...fields(ship, 'ship lost beganNeutral sailed extras'),
    ...fields(leader, 'leader ashore dead veterans purged'),
    ...fields(squadron, 'squadron keep'),
  ]);
});

function checkPolitics({ state, pack }: Position, report: Report): void {
  const { war, year, active, spainEarly, laterWars, ports } = state;
  if (!sameJson(SIDES, state.players)) report(['players'], 'must be england and europe');
  if (state.seats.england === state.seats.europe) report(['seats'], 'gives both sides to one seat');
  checkWar(war, pack, within(report, 'war'));
  for (const [index, later] of laterWars.entries()) checkWar(later, pack, within(report, 'laterWars', index));
  if (year < war.firstYear || year > war.lastYear) report(['year'], 'is not a year of the war');
  if (spainEarly && ![war, ...laterWars].every((it) => hasSafePort(pack, it, 'spain')))
    report(['spainEarly'], 'needs a Spanish port');
  // Nations enter in the year's first step, which may be waiting for a roll.
  const asOf =
    state.agenda[0]?.kind === 'beginYear' || state.outcome ? [year, Math.max(year - 1, war.firstYear)] : [year];
  if (!asOf.some((when) => sameJson(nationsAtWar(war, when, spainEarly), active)))
    report(['active'], `is not the nations at war in ${year}`);
  for (const id of Object.keys(ports)) if (!componentsOf(pack).has('port', id)) report(['ports', id], 'is not a port');
  for (const port of pack.ports.list) {
    if (ports[port.id] === undefined) report(['ports', port.id], 'has no owner');
    else if (port.kind !== 'changeable' && ports[port.id] !== openingOwner(war, port))
      report(['ports', port.id], 'cannot change hands');
  }
  for (const [index, { nation }] of state.prizes.entries())
    if (!active.includes(nation)) report(['prizes', index], 'is owed to a neutral');
}

function checkForces({ state, pack }: Position, side: Side, report: Report): void {
  const box = componentsOf(pack);
  const { squadrons, reserve } = state.forces[side];
  const serves = (nation: Nation) =>
    sideOfNation(nation) === side && (nation === 'russia' || state.active.includes(nation));
  const checkShips = (ships: (typeof squadrons)[number]['ships'], at: Report) => {
    for (const [index, ship] of ships.entries()) {
      if (!box.has('ship', ship.id) || !serves(box.ship(ship.id).nation))
        at([index, 'id'], 'is not a ship of this side');
      else if (isSunk(box, ship)) at([index, 'damage'], 'would have sunk her');
    }
  };
  checkShips(reserve, within(report, 'reserve'));
  reportRepeats(
    squadrons.map(({ id }) => id),
    within(report, 'squadrons'),
  );
  reportRepeats(
    squadrons.map(({ id, token }) => token || id),
    within(report, 'squadrons'),
    'token',
  );
  for (const [index, { id, ships, port, area }] of squadrons.entries()) {
    if (!box.has('marker', id) || !serves(box.marker(id).nation))
      report(['squadrons', index, 'id'], 'is not a marker of this side');
    if (port !== null && area !== null) report(['squadrons', index], 'is both in port and at sea');
    checkShips(ships, within(report, 'squadrons', index, 'ships'));
  }
  if (leadersInPlay(state.forces[side]).some((id) => !serves(box.leader(id).nation)))
    report([], 'has a leader who is not of this side');
  for (const list of ['beganNeutral', 'sailed', 'extras'] as const)
    reportRepeats(state.forces[side][list], within(report, list), 'ship');
  if (state.agenda[0]?.kind === 'placeSquadron') checkPlacement({ state, pack }, side, report);
}

/** The markers that wait to be placed must have room, and a number of their own to take (3.7). */
function checkPlacement({ state, pack }: Position, side: Side, report: Report): void {
  const box = componentsOf(pack);
  const { squadrons } = state.forces[side];
  const placed = squadrons.filter(({ port }) => port !== null).length;
  for (const [index, { id, port, token }] of squadrons.entries()) {
    if (token > placed) report(['squadrons', index, 'token'], 'is higher than the number of markers placed');
    if (port !== null && state.ports[port] !== box.marker(id).nation)
      report(['squadrons', index, 'port'], "is not one of its nation's");
  }
  const real = squadrons.filter(({ ships }) => ships.length > 0);
  const isCrowded = (nation: Nation) =>
    real.filter(({ id }) => box.marker(id).nation === nation).length >
    sumBy(nationalPorts(box, state, nation), ({ rating }) => rating);
  const confined = real.filter(({ port, ships }) =>
    port === null ? hasRussians(box, ships) : side === 'england' && suitsRussians(box, box.port(port)),
  );
  if (state.active.some(isCrowded) || confined.length > russianBerths(box, state))
    report(['squadrons'], 'are more than the ports can take');
}

/** The Russians serve only under their option, and are new every year (11.O). */
function checkRussians({ state, pack }: Position, report: Report): void {
  const box = componentsOf(pack);
  const { squadrons, reserve, ashore } = state.forces.england;
  const away = [...ashore, ...state.absent.map(({ leader }) => leader)];
  const inPort = [...squadrons.flatMap(({ ships }) => ships), ...reserve.filter(({ port }) => port !== null)];
  if (!state.options.russians) {
    if (hasRussians(box, [...inPort, ...reserve]) || away.some((id) => box.leader(id).nation === 'russia'))
      report([], 'has Russians, without their option');
  } else if (MUSTERING.includes(state.agenda[0]?.kind ?? '') && hasRussians(box, inPort))
    report([], "has last year's Russians");
}

/** Reports what is impossible in a well-formed state. */
export function checkState(position: Position, report: Report): void {
  const { state, pack } = position;
  const { events: _events, picks: _picks, dice: _dice, war: _war, laterWars: _later, frigates, ...rest } = state;
  const known = knownIds(pack);
  reportUnknownIds(rest, known, report);
  for (const side of SIDES)
    reportUnknownIds({ area: frigates[side] }, known, (path, message) =>
      report(['frigates', side, ...path.slice(1)], message),
    );
  checkPolitics(position, report);
  for (const side of SIDES) checkForces(position, side, within(report, 'forces', side));
  checkRussians(position, within(report, 'forces', 'england'));
  for (const list of ['control', 'abandoned', 'veterans'] as const) reportRepeats(state[list], within(report, list));
  const afloat = new Set(SIDES.flatMap((side) => idsOf(shipsInPlay(state.forces[side]))));
  for (const [index, { ship }] of state.phase === 'combat' ? state.prizes.entries() : [])
    if (afloat.has(ship)) report(['prizes', index], 'is still in her line');
  reportRepeats(
    state.prizes.map(({ ship }) => ship),
    within(report, 'prizes'),
    'ship',
  );
  for (const side of SIDES) {
    if (state.frigates[side].length > frigateAllowance(state, side))
      report(['frigates', side], 'are more than the side has');
  }
  const both = SIDES.map((side) => state.forces[side]);
  const ships = [
    ...both.flatMap(shipsInPlay).map(({ id }) => id),
    ...state.losses.map(({ ship }) => ship),
    ...state.lost,
  ];
  const leaders = [
    ...both.flatMap(leadersInPlay),
    ...state.absent.map(({ leader }) => leader),
    ...state.dead,
    ...state.purged,
  ];
  for (const ids of [ships, leaders])
    reportRepeats(ids, (_path, message) => report(['forces'], `${message}, which is in two places`));
  const box = componentsOf(pack);
  for (const [index, { leader }] of state.absent.entries()) {
    const { nation } = box.leader(leader);
    if (nation !== 'russia' && !state.active.includes(nation)) report(['absent', index], 'is a leader of a neutral');
  }
  checkSequence(state, report);
}
