// Whether the pieces of a well-formed state are possible ones. What a rule demands is in that rule's invariant.
import {
  idsOf,
  memo,
  type Report,
  reportRepeats,
  reportUnknownIds,
  sameJson,
  within,
} from '@age-of-sail/core/authoring';
import { type Nation, SIDES, type Side, sideOfNation } from '../model/nations.js';
import { leadersInPlay, shipsInPlay } from '../model/pieces.js';
import { componentsOf } from '../pack/components.js';
import { openingOwner } from '../pack/scenarios/look-ups.js';
import { checkWar } from '../pack/scenarios/validate.js';
import type { Pack } from '../pack/schema.js';
import { isSunk } from './basics/losses.js';
import type { Context } from './builders.js';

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

function checkWars({ state, pack }: Context, report: Report): void {
  const { war, year, laterWars, ports } = state;
  checkWar(war, pack, within(report, 'war'));
  for (const [index, later] of laterWars.entries()) checkWar(later, pack, within(report, 'laterWars', index));
  if (year < war.firstYear || year > war.lastYear) report(['year'], 'is not a year of the war');
  for (const id of Object.keys(ports)) if (!componentsOf(pack).has('port', id)) report(['ports', id], 'is not a port');
  for (const port of pack.ports.list) {
    if (ports[port.id] === undefined) report(['ports', port.id], 'has no owner');
    else if (port.kind !== 'changeable' && ports[port.id] !== openingOwner(war, port))
      report(['ports', port.id], 'cannot change hands');
  }
}

function checkForces({ state, pack }: Context, side: Side, report: Report): void {
  const components = componentsOf(pack);
  const { squadrons, reserve } = state.forces[side];
  const serves = (nation: Nation) =>
    sideOfNation(nation) === side && (nation === 'russia' || state.active.includes(nation));
  const checkShips = (ships: (typeof squadrons)[number]['ships'], at: Report) => {
    for (const [index, ship] of ships.entries()) {
      if (!components.has('ship', ship.id) || !serves(components.ship(ship.id).nation))
        at([index, 'id'], 'is not a ship of this side');
      else if (isSunk(components, ship)) at([index, 'damage'], 'would have sunk her');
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
    if (!components.has('marker', id) || !serves(components.marker(id).nation))
      report(['squadrons', index, 'id'], 'is not a marker of this side');
    if (port !== null && area !== null) report(['squadrons', index], 'is both in port and at sea');
    checkShips(ships, within(report, 'squadrons', index, 'ships'));
  }
  if (leadersInPlay(state.forces[side]).some((id) => !serves(components.leader(id).nation)))
    report([], 'has a leader who is not of this side');
  for (const list of ['beganNeutral', 'sailed', 'extras'] as const)
    reportRepeats(state.forces[side][list], within(report, list), 'ship');
}

/** Each counter is in one place, and each leader on the turn track has a side to come back to. */
function checkCounters({ state, pack }: Context, report: Report): void {
  const both = SIDES.map((side) => state.forces[side]);
  const ships = [...idsOf(both.flatMap(shipsInPlay)), ...state.losses.map(({ ship }) => ship), ...state.lost];
  const leaders = [
    ...both.flatMap(leadersInPlay),
    ...state.absent.map(({ leader }) => leader),
    ...state.dead,
    ...state.purged,
  ];
  for (const ids of [ships, leaders])
    reportRepeats(ids, (_path, message) => report(['forces'], `${message}, which is in two places`));
  for (const [index, { leader }] of state.absent.entries()) {
    const { nation } = componentsOf(pack).leader(leader);
    if (nation !== 'russia' && !state.active.includes(nation)) report(['absent', index], 'is a leader of a neutral');
  }
}

/** Reports what is impossible in the pieces of a well-formed state. */
export function checkState(context: Context, report: Report): void {
  const { state, pack } = context;
  const { events: _events, picks: _picks, dice: _dice, war: _war, laterWars: _later, frigates, ...rest } = state;
  const known = knownIds(pack);
  reportUnknownIds(rest, known, report);
  for (const side of SIDES)
    reportUnknownIds({ area: frigates[side] }, known, (path, message) =>
      report(['frigates', side, ...path.slice(1)], message),
    );
  if (!sameJson(SIDES, state.players)) report(['players'], 'must be england and europe');
  if (state.seats.england === state.seats.europe) report(['seats'], 'gives both sides to one seat');
  checkWars(context, report);
  for (const side of SIDES) checkForces(context, side, within(report, 'forces', side));
  for (const list of ['control', 'abandoned', 'veterans'] as const) reportRepeats(state[list], within(report, list));
  checkCounters(context, report);
}
