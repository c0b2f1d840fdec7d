// Whether the pieces of a well-formed state are possible ones. What a rule demands is in that rule's invariant.

import { idsOf, type Report, reportRepeats, reportUnknownIds, sameJson, within } from '@age-of-sail/core/authoring';
import { findShip } from '../model/ships.js';
import { checkCondition, checkLink, checkPlaces, checkTow } from '../model/validate.js';
import type { Context, State } from './builders.js';

function checkIds(state: State, report: Report): void {
  const { ships, commanders, sides, links, orders, activation, effects, agenda, initiative, battle } = state;
  const fields = (names: string, ids: readonly string[]) => {
    const known = new Set(ids);
    return Object.fromEntries(names.split(' ').map((name) => [name, known]));
  };
  reportRepeats(idsOf(ships), within(report, 'ships'));
  reportRepeats(idsOf(commanders), within(report, 'commanders'));
  reportRepeats(idsOf(sides), within(report, 'sides'));
  if (!sameJson(battle.roster, idsOf(ships))) report(['battle', 'roster'], 'must list the ids of the ships, in order');
  if (!sameJson(state.players.toSorted(), sides.map(({ seat }) => seat).sort()))
    report(['sides'], 'must have one seat each');
  reportUnknownIds(
    { ships, commanders, links, orders, activation, effects, agenda, initiative, battle: { special: battle.special } },
    {
      ...fields(
        'ship ships members target only by command tows towedBy provokedBy entered raked balked grappling',
        idsOf(ships),
      ),
      ...fields('side about initiative mustTakePrize', idsOf(sides)),
      ...fields('commander transfers', idsOf(commanders)),
      ...fields('seat', state.players),
    },
    report,
  );
}

function checkFleets(state: State, report: Report): void {
  const { ships, links, commanders, battle, options, activation } = state;
  const listed = ships.map((ship, index) => ({ ship, path: ['ships', index] }));
  const find = (id: string) => findShip(state, id);
  for (const entry of listed) {
    checkCondition(entry, report);
    checkTow(entry, find, report);
  }
  const mover = activation && activation.entered !== null ? activation.ship : null;
  checkPlaces(listed, battle.chart, !options.endOfTheWorld, mover, report);
  for (const [index, link] of links.entries()) checkLink(link.ships, find, within(report, 'links', index));
  reportRepeats(
    links.map((link) => JSON.stringify(link.ships.toSorted())),
    within(report, 'links'),
    'pair',
  );
  commanders.forEach(({ ship, side, lost }, index) => {
    if (!lost && find(ship)?.side !== side) report(['commanders', index, 'ship'], 'is not a ship of his side');
  });
}

/** The most events in force that leave room for a turn's cards, two Local Breezes over both fleets included. */
const MOST_EFFECTS = 5000;
const MOST_COMMANDERS = 100;

/** Lists that play adds to must have room to grow. */
function checkLists({ ships, sides, commanders, orders, effects }: State, report: Report): void {
  for (const [index, { provokedBy }] of ships.entries())
    reportRepeats(provokedBy, within(report, 'ships', index, 'provokedBy'));
  const nations = new Set(ships.map(({ nation }) => nation));
  for (const [index, side] of sides.entries()) {
    for (const list of ['shaken', 'broken'] as const) {
      reportRepeats(side[list], within(report, 'sides', index, list), 'nation');
      if (side[list].some((nation) => !nations.has(nation)))
        report(['sides', index, list], 'names a nation that has no ship');
    }
    if (commanders.filter((it) => it.side === side.id).length > MOST_COMMANDERS) {
      report(['commanders'], `has more than ${MOST_COMMANDERS} on one side`);
    }
  }
  if (orders && orders.eventsOn.length > sides[0].played.length + sides[1].played.length) {
    report(['orders', 'eventsOn'], 'has more events than have been played');
  }
  if (effects.length > MOST_EFFECTS) report(['effects'], 'has more events than a turn can bring');
}

/** Reports what is impossible in the pieces of a well-formed state. */
export function checkState({ state }: Context, report: Report): void {
  checkIds(state, report);
  checkFleets(state, report);
  checkLists(state, report);
}
