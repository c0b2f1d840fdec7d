// Does the agenda fit the position? Each frame needs the activation or battle that it is part of.

import { type Report, reportUnknownIds, within } from '@age-of-sail/core/authoring';
import { isMoving, NORTH_SEA } from './blocks/blocks.js';
import { checkActivation, checkBattle, checkFrame } from './frame-sense.js';
import { hexOf } from './map/places.js';
import { chitOf, indexOf } from './pack/lookup.js';
import type { Context, Frame } from './types.js';

type Kind = Frame['kind'];

const kinds = (...list: Kind[]): ReadonlySet<Kind> => new Set(list);

/** Those that carry the game on, one of which is always at the bottom. */
const LAST = kinds('setUp', 'turn', 'drawChit', 'turnEnd', 'nextTurn');
/** Those of a battle that schedule the rest of it, or end it. */
const LEADING = kinds(
  'gauge',
  'offerBattle',
  'day',
  'signals',
  'admiralsChoice',
  'volley',
  'hits',
  'roundEnd',
  'fate',
  'reform',
  'battleEnd',
);
const IN_BATTLE = kinds(...LEADING, 'withdrawal', 'prize', 'newCourse', 'release');
const AFTER_GAUGE = kinds(
  'offerBattle',
  'day',
  'signals',
  'admiralsChoice',
  'volley',
  'hits',
  'withdrawal',
  'roundEnd',
);
/** Those that carry a move on. */
const OF_A_MOVE = kinds('move', 'passage', 'landfall');
const IN_ACTIVATION = kinds(
  ...IN_BATTLE,
  ...OF_A_MOVE,
  'watch',
  'impulse',
  'muster',
  'fog',
  'landings',
  'searches',
  'sweep',
  'search',
  'split',
  'rendezvous',
  'standDown',
);
const FORMING = kinds('muster', 'split');
const EITHER = kinds('homeward', 'heading', 'naming');

/** The step that is scheduled with each, and so must still lie under it. */
const FOLLOWED_BY: Readonly<Partial<Record<Kind, Kind>>> = {
  outfit: 'reinforcements',
  frigateReturn: 'reinforcements',
  reinforcements: 'crossings',
  crossings: 'housekeeping',
  arrivals: 'housekeeping',
  housekeeping: 'conseil',
  provisions: 'conseil',
  conseil: 'drawChit',
  activation: 'drawChit',
  muster: 'impulse',
  split: 'impulse',
  impulse: 'searches',
  landfall: 'landings',
  landings: 'searches',
  weatherDamage: 'afterWeather',
  afterWeather: 'drawChit',
  raids: 'passInitiative',
  randomEvent: 'passInitiative',
  spies: 'passInitiative',
  passInitiative: 'drawChit',
  withdrawal: 'roundEnd',
  prize: 'reform',
  newCourse: 'battleEnd',
  release: 'battleEnd',
  escort: 'forcedSortie',
  judgeOrder: 'nextTurn',
  rockets: 'nextTurn',
};

/** Those that cannot wait twice over, since the second would undo or repeat the first. */
const SINGLE = kinds(
  'outfit',
  'reinforcements',
  'crossings',
  'housekeeping',
  'conseil',
  'provisions',
  'deployment',
  'rockets',
);

/** Reports a step whose sequel is missing, so that play would skip it. */
function checkSequels({ state: { agenda, battle } }: Context, report: Report): void {
  const under = new Set<Kind>();
  for (const [index, { kind }] of agenda.entries()) {
    const sequel = FOLLOWED_BY[kind];
    if (sequel && !under.has(sequel)) report(['agenda', index], `must be followed by ${sequel}`);
    if (kind === 'impulse' && !under.has('rendezvous')) report(['agenda', index], 'must be followed by rendezvous');
    if (SINGLE.has(kind) && under.has(kind)) report(['agenda', index], 'is there twice');
    if (FORMING.has(kind) && index < agenda.length - 1) report(['agenda', index], 'cannot be interrupted');
    if (AFTER_GAUGE.has(kind) && !battle?.windward) report(['agenda', index], 'needs the weather gauge to be settled');
    under.add(kind);
  }
}

function checkOrder({ state, pack }: Context, report: Report): void {
  const { agenda, activation, battle, drawn } = state;
  const count = (set: ReadonlySet<Kind>): number => agenda.filter(({ kind }) => set.has(kind)).length;
  const standDown = agenda.findIndex(({ kind }) => kind === 'standDown');
  const leading = agenda.findIndex(({ kind }) => LEADING.has(kind));
  if (!agenda[0] || !LAST.has(agenda[0].kind) || count(LAST) > 1)
    report(['agenda', 0], 'must be the one frame that carries the game on');
  if (count(kinds('standDown')) !== Number(activation !== null))
    report(['activation'], 'must have one frame to end it');
  if (count(LEADING) !== Number(battle !== null)) report(['battle'], 'must have one frame to carry it on');
  if (count(kinds('impulse', 'landings')) > 1 || count(FORMING) > 1)
    report(['agenda'], 'must move or form one block at a time');
  for (const [index, { kind }] of agenda.entries()) {
    const isInside = standDown >= 0 && index >= standDown;
    if (!EITHER.has(kind) && IN_ACTIVATION.has(kind) !== isInside)
      report(['agenda', index], 'is on the wrong side of the end of an activation');
    if (!EITHER.has(kind) && IN_BATTLE.has(kind) !== (leading >= 0 && index >= leading))
      report(['agenda', index], 'is on the wrong side of the end of a battle');
  }
  const mover = activation && state.blocks[activation.side].find(isMoving);
  if (mover && count(OF_A_MOVE) === 0) report(['agenda'], 'has no frame for the block that is moving');
  if (mover && count(FORMING) > 0) report(['agenda'], 'forms a fleet while a block is moving');
  if (mover && !hexOf({ state, pack }, mover.place) && !agenda.some(({ kind }) => kind === 'landfall'))
    report(['agenda'], 'moves a block that is on no chart');
  const initiatives = drawn.filter((id) => chitOf(pack, id).kind === 'initiative').length;
  const isDrawing = agenda[0]?.kind === 'drawChit' && count(kinds('housekeeping')) === 0;
  if (isDrawing && initiatives > 1) report(['drawn'], 'has ended the turn already');
}

/** Reports the frames that cannot run in this position. */
export function checkAgenda(context: Context, report: Report): void {
  const { state, pack } = context;
  const index = indexOf(pack);
  const blocks = new Set([...index.blocks.keys(), NORTH_SEA]);
  const ships = new Set(index.ships.keys());
  const zones = new Set(index.zones.keys());
  const known = {
    block: blocks,
    waiting: blocks,
    found: blocks,
    from: blocks,
    chosen: blocks,
    split: blocks,
    searched: blocks,
    mover: blocks,
    watcher: blocks,
    ship: ships,
    ships,
    zone: zones,
    zones,
    port: new Set(index.ports.keys()),
    chit: new Set(index.chits.keys()),
    order: new Set(index.orders.keys()),
    patrol: new Set([...pack.chart.northSea, pack.sites.channel.hex]),
  };
  reportUnknownIds({ agenda: state.agenda, activation: state.activation }, known, report);
  checkOrder(context, report);
  checkSequels(context, report);
  for (const [at, frame] of state.agenda.entries()) checkFrame(context, frame, within(report, 'agenda', at));
  if (state.activation) checkActivation(context, state.activation, within(report, 'activation'));
  if (state.battle) checkBattle(context, state.battle, within(report, 'battle'));
}
