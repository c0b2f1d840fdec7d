// What is wrong with a layout, at its own paths. The checks of any state follow, and `locate` moves their paths.
import { type Report, reportRepeats, within } from '@age-of-sail/core/authoring';
import type { Nation } from '../model/nations.js';
import type { Components } from '../pack/components.js';
import { isCampaigning } from '../rules/basics/steps.js';
import type { State } from '../rules/builders.js';
import { timingOf } from './moments.js';
import type { LaidShip, Layout, Moment } from './schema.js';

type Kind = Parameters<Components['has']>[0];

const NOUNS = { area: 'sea area', port: 'port', ship: 'ship', leader: 'leader', marker: 'squadron marker' } as const;

const LISTS = { area: 'areas', port: 'ports', ship: 'ships', leader: 'leaders', marker: 'squadrons' } as const;

/** The ids that someone may have meant who typed a printed name, or another letter case. */
function hintFor(typed: string, list: readonly { readonly id: string; readonly name: string }[]): string {
  const meant = list.filter(({ id, name }) => [id, name].some((it) => it.toLowerCase() === typed.toLowerCase()));
  return meant.length > 0 ? `; write ${meant.map(({ id }) => `"${id}"`).join(' or ')}` : '';
}

/** Reports each id that the pack lacks, and says whether there was none. */
export function checkIds(layout: Layout, components: Components, report: Report): boolean {
  let isSound = true;
  const check = (kind: Kind, id: string | undefined, ...path: (string | number)[]): void => {
    if (id === undefined || components.has(kind, id)) return;
    isSound = false;
    report(
      path,
      `"${id}" is not the id of a ${NOUNS[kind]} in the pack${hintFor(id, components.pack[LISTS[kind]].list)}`,
    );
  };
  for (const [list, kind] of [
    ['ships', 'ship'],
    ['squadrons', 'marker'],
    ['leaders', 'leader'],
  ] as const) {
    for (const [index, entry] of layout[list]?.entries() ?? []) {
      const piece: Omit<LaidShip, 'status'> = entry;
      check(kind, piece.id, list, index, 'id');
      check('area', piece.area, list, index, 'area');
      check('port', piece.port, list, index, 'port');
      check('marker', piece.squadron, list, index, 'squadron');
      check('leader', piece.leader, list, index, 'leader');
    }
    reportRepeats(layout[list]?.map(({ id }) => id) ?? [], within(report, list));
  }
  check('area', layout.area, 'area');
  check('marker', layout.move?.squadron, 'move', 'squadron');
  check('port', layout.move?.runningFor, 'move', 'runningFor');
  for (const [index, area] of layout.move?.route?.entries() ?? []) check('area', area, 'move', 'route', index);
  for (const [index, area] of layout.attackedFrom?.entries() ?? []) check('area', area, 'attackedFrom', index);
  return isSound;
}

const TURNS_TO_MOVE: readonly Moment[] = ['orders', 'move', 'search', 'station', 'wear', 'combine'];

/** The fields that mean something only at some moments. */
const ONLY_AT: Readonly<Partial<Record<keyof Layout, readonly Moment[]>>> = {
  opponentPassed: ['frigates', ...TURNS_TO_MOVE],
  secondMove: TURNS_TO_MOVE,
  move: TURNS_TO_MOVE.slice(1),
  battle: ['gunfire', 'leaderDie', 'retreat', 'reform'],
  attackedFrom: ['capture'],
  bid: ['chooseSide'],
};

function checkMoment(layout: Layout, report: Report): void {
  const { at = 'orders' } = layout;
  for (const [field, moments] of Object.entries(ONLY_AT))
    if (layout[field as keyof Layout] && !moments.includes(at))
      report([field], `does not go with "${at}", only with ${moments.join(', ')}`);
  if (timingOf(layout).setUp !== 'empty') return;
  const inPlay = { ...layout, leaders: layout.leaders?.filter(({ status }) => status !== 'dead') };
  for (const list of ['ships', 'squadrons', 'leaders'] as const)
    if (inPlay[list]?.length) report([list], `cannot be in play at "${at}", before any forces are drawn`);
}

function checkStatus({ status }: LaidShip, { at }: Layout, state: State, report: Report): void {
  if (status === 'new' && !(at === 'prize' || at === 'reorganize'))
    report(['status'], 'can be "new" only at "prize" and "reorganize" (5.1)');
  if (status === 'retreating' && at !== 'retreat') report(['status'], 'can be "retreating" only at "retreat" (7.31)');
  if (status === 'sunk' && !isCampaigning(state))
    report(['status'], 'can be "sunk" only from movement to scoring, after which she is in her pool (8.3)');
}

/** Whether a ship is no longer in play. */
export const isGone = ({ status }: LaidShip): boolean =>
  status === 'sunk' || status === 'captured' || status === 'lost';

/** Reports counters that could not be so in the layout's year and moment, wherever they are. */
export function checkCounters(layout: Layout, state: State, components: Components, report: Report): void {
  checkMoment(layout, report);
  const checkNation = (nation: Nation, ...path: (string | number)[]): void => {
    if (nation !== 'russia' && !state.active.includes(nation))
      report(path, `belongs to ${nation}, which is not at war in ${state.year}`);
  };
  const leaders = new Set(layout.leaders?.map(({ id }) => id));
  for (const [index, ship] of layout.ships?.entries() ?? []) {
    const { nation, defense } = components.ship(ship.id);
    const { damage = 0, leader } = ship;
    const here = within(report, 'ships', index);
    checkNation(nation, 'ships', index, 'id');
    checkStatus(ship, layout, state, here);
    if ([ship.squadron, ship.area, ship.port, ship.status].filter(Boolean).length > 1)
      here([], 'may have only one of "squadron", "area", "port" and "status"');
    if (damage > defense && !isGone(ship)) here(['damage'], `would have sunk her: her defense is ${defense} (7.31)`);
    if (leader === undefined) continue;
    checkNation(components.leader(leader).nation, 'ships', index, 'leader');
    if (isGone(ship)) here(['leader'], 'cannot be aboard a ship that is out of play: list him under "leaders"');
    if (leaders.has(leader)) here(['leader'], `"${leader}" is in two places`);
    leaders.add(leader);
  }
  for (const [index, { id, area, port }] of layout.squadrons?.entries() ?? []) {
    checkNation(components.marker(id).nation, 'squadrons', index, 'id');
    if (area && port) report(['squadrons', index], 'may have only one of "area" and "port"');
  }
  for (const [index, { id, status, returns }] of layout.leaders?.entries() ?? []) {
    const { nation } = components.leader(id);
    if (status !== 'dead' && status !== 'pool') checkNation(nation, 'leaders', index, 'id');
    if (status === 'purged' && nation !== 'france') report(['leaders', index], 'only French leaders are purged (11.C)');
    if (returns !== undefined && (status ?? 'away') !== 'away')
      report(['leaders', index, 'returns'], 'is only for a leader who is "away"');
  }
}

/** The layout's field for each part of a state that it names otherwise. */
const FIELDS: readonly (readonly [RegExp, string])[] = [
  [/^state\.forces\.\w+\.squadrons/, 'squadrons'],
  [/^state\.(forces|losses|lost|prizes)/, 'ships'],
  [/^state\.(absent|dead|purged|veterans)/, 'leaders'],
  [/^state\.battles/, 'squadrons'],
  [/^state\.move\.bound/, 'move.runningFor'],
  [/^state\.agenda.*tried/, 'attackedFrom'],
  [/^state\.agenda/, 'at'],
];

/** Where a fault of the state lies in its layout, if not at the same path. */
export function locate(path: string): string | undefined {
  const field = FIELDS.find(([pattern]) => pattern.test(path))?.[1];
  return field && `layout.${field}`;
}
