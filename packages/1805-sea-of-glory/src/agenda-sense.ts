// Does the agenda fit the position? Each frame needs the activation or battle that it is part of.
import { idsOf, type Report, reportUnknownIds, within } from '@age-of-sail/core';
import { findBlock, isConvoy, isMoving, NORTH_SEA } from './blocks/blocks.js';
import { chartOf, isAfloat } from './map/places.js';
import { chitOf, indexOf } from './pack/lookup.js';
import type { Place } from './pieces.js';
import { isRealPlace } from './sense.js';
import type { Battle } from './state.js';
import { sides } from './terms.js';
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
const OF_A_MOVE = kinds('move', 'watch', 'passage', 'landfall');
const IN_ACTIVATION = kinds(
  ...IN_BATTLE,
  ...OF_A_MOVE,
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
const EITHER = kinds('homeward', 'heading');

function checkBattle(context: Context, battle: Battle, report: Report): void {
  const { state, pack } = context;
  const hex = chartOf(context).hexes.get(battle.hex);
  if (!hex || (battle.port !== null && battle.port !== hex.port)) report(['hex'], 'is not a place for a battle');
  if (battle.round > battle.mostRounds) report(['round'], 'is past the end of the day');
  for (const side of sides) {
    const { tactic, commander, blocks } = battle.lines[side];
    const tactics = pack.tactics[battle.windward === side ? 'windward' : 'leeward'];
    if (!idsOf(tactics).includes(tactic)) report(['lines', side, 'tactic'], 'is not a tactic of that side of the wind');
    if (commander.admiral && !indexOf(pack).admirals.has(commander.admiral))
      report(['lines', side, 'commander'], 'is not an admiral');
    const isAway = (id: string): boolean => findBlock(state, side, id)?.place.kind === 'track';
    if (blocks.some(isAway)) report(['lines', side, 'blocks'], 'has a block that is on a track');
  }
}

function checkFrame(context: Context, frame: Frame, report: Report): void {
  const { state } = context;
  const isCharted = (place: Place): boolean => isAfloat(place) && isRealPlace(context, place);
  if ('place' in frame && !isCharted(frame.place)) report(['place'], 'is not a place on the charts');
  if ('places' in frame && !frame.places.every(isCharted)) report(['places'], 'has a place that is not on the charts');
  if (frame.kind === 'escort') {
    const pair = state.blocks[frame.side].filter((it) => isConvoy(it) && [frame.block, frame.from].includes(it.id));
    const hasSpare = pair.some(({ id, ships }) => id === frame.from && ships.length > frame.keeps);
    if (pair.length !== 2 || !hasSpare) report(['from'], 'must be another convoy of that side, with ships to spare');
  }
  if (AFTER_GAUGE.has(frame.kind) && !state.battle?.windward) report([], 'needs the weather gauge to be settled');
  if (frame.kind === 'volley' && !state.battle?.combat) report([], 'needs a type of combat');
  const isOfActiveSide = ['muster', 'landings', 'split'].includes(frame.kind);
  if (isOfActiveSide && 'side' in frame && frame.side !== state.activation?.side)
    report(['side'], 'is not the active side');
  if (frame.kind === 'watch' && (frame.station === null) !== (frame.met === null))
    report(['met'], 'must go with a station');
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
  if (count(kinds('impulse', 'landings')) > 1 || count(kinds('muster', 'split')) > 1)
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
  for (const [at, frame] of state.agenda.entries()) checkFrame(context, frame, within(report, 'agenda', at));
  if (state.battle) checkBattle(context, state.battle, within(report, 'battle'));
}
