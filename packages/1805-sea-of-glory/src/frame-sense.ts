// What must be true of each frame's own fields, and of the activation or battle that it is part of.
import { idsOf, type Report, reportRepeats, within } from '@age-of-sail/core/authoring';
import { whyNotChoose } from './activation/choices.js';
import { battleFleet } from './battle/lines.js';
import { findBlock, isConvoy, isFleet, moverOf, NORTH_SEA } from './blocks/blocks.js';
import { chartOf, hexOf, isAfloat, sameWaters } from './map/places.js';
import { chitOf, indexOf, orderOf } from './pack/lookup.js';
import { expectKnown } from './pack/sense.js';
import type { Place } from './pieces.js';
import { isRealPlace } from './sense.js';
import type { Activation, Battle } from './state.js';
import { sides } from './terms.js';
import type { Context, Frame } from './types.js';

/** Why a frame cannot be, if it cannot. */
type Premise<Kind> = (context: Context, frame: Frame<Kind>) => string | false;

const isCharted = (context: Context, place: Place): boolean => isAfloat(place) && isRealPlace(context, place);

const beforeFire = ({ state }: Context): string | false =>
  state.battle?.round !== 0 && 'must come before the first round';

const beforeDusk = ({ state: { battle } }: Context): string | false =>
  !(battle && battle.round < battle.mostRounds) && 'needs a round that is still to be fought';

const inCombat = ({ state: { battle } }: Context): string | false =>
  !(battle?.combat && battle.round > 0) && 'needs a round of combat';

function inPatrolZoneHex(context: Context): string | false {
  const mover = moverOf(context.state);
  return (
    mover !== undefined && mover.move.intent !== null && !hexOf(context, mover.place)?.port && 'needs a patrol zone'
  );
}

const PREMISES: { readonly [Kind in Frame['kind']]?: Premise<Kind> } = {
  setUp: ({ state }) =>
    (state.turn > 1 || sides.some((side) => state.blocks[side].length > 0) || state.directives.held !== null) &&
    'needs an empty map',
  deployment: ({ state }, { frigates }) =>
    frigates &&
    (state.frigatesAway.length > 0 || state.blocks.british.some(({ kind }) => kind === 'frigate')) &&
    'places frigates that are in play already',
  provisions: ({ pack: { chits } }, { maySortie, mayNot }) =>
    (maySortie > chits.provisions.maySortie || mayNot > chits.provisions.mayNot || maySortie + mayNot > 10) &&
    'has more chits than can be drawn',
  activation: ({ pack }, { chit }) =>
    !['wind', 'bonus'].includes(chitOf(pack, chit).kind) && 'needs a wind or bonus chit',
  impulse: ({ state }) => !['wind', 'bonus'].includes(state.activation?.kind ?? '') && 'needs a wind or bonus chit',
  landings: ({ state }, { side }) =>
    (state.activation?.kind !== 'arrival' || state.activation.side !== side) && 'needs an arrival of that side',
  landfall: (context, { destination }) => chartOf(context).find(destination)?.exit !== null && 'names no landfall',
  muster(context, { side: player, port, block, transfer }) {
    if (player !== context.state.activation?.side) return 'is not of the active side';
    const choice = transfer
      ? ({ type: 'transfer', player, port } as const)
      : ({ type: 'sortie', player, port, block } as const);
    return (
      (Boolean(whyNotChoose(context, choice)) || (transfer && block !== null)) && 'is not allowed from that port now'
    );
  },
  split: (context, { side: player, block }) =>
    (player !== context.state.activation?.side || whyNotChoose(context, { type: 'split', player, block }) !== null) &&
    'is not allowed for that block now',
  watch: (context, { station, met }) =>
    (station === null) !== (met === null)
      ? 'must meet the mover if and only if it has a station'
      : station !== null && inPatrolZoneHex(context),
  passage: inPatrolZoneHex,
  sweep: (context, { places }) =>
    !places.every((it) => isCharted(context, it)) && 'has a place that is not on the charts',
  search(context, { side, place, waiting, found }) {
    if (!isCharted(context, place)) return 'is not at a place on the charts';
    const searchers = new Set([...waiting, ...found]);
    const isAway = context.state.blocks[side].some(
      (it) => searchers.has(it.id) && it.id !== NORTH_SEA && !sameWaters(it.place, place),
    );
    return isAway && 'has a searcher that is in other waters';
  },
  gauge: beforeFire,
  offerBattle: beforeFire,
  day: beforeFire,
  signals: beforeDusk,
  admiralsChoice: beforeDusk,
  volley: inCombat,
  hits: inCombat,
  withdrawal: inCombat,
  roundEnd: inCombat,
  raids({ pack }, { tried }) {
    const isAttempt = (it: string): boolean =>
      it === 'cross' || it === 'negotiate' || indexOf(pack).blocks.has(it.replace(/^(raid|invade) /, ''));
    return (
      (!tried.every(isAttempt) || new Set(tried).size < tried.length) && 'lists an attempt that cannot have been made'
    );
  },
  escort({ state }, { side, block, from, keeps }) {
    const [giver, taker] = [from, block ?? from].map((id) => findBlock(state, side, id));
    const isBound = (id: string): boolean => state.agenda.some((it) => it.kind === 'forcedSortie' && it.block === id);
    if (!isBound(block ?? from)) return 'needs a block that must sortie';
    const isPair = block === null || (block !== from && taker !== undefined && isConvoy(taker));
    const isFit =
      giver && taker && isPair && isFleet(giver) && giver.place.kind === 'port' && sameWaters(giver.place, taker.place);
    return (
      !(isFit && (block === null || giver.ships.length > keeps)) && 'needs a block in that port with ships to spare'
    );
  },
  forcedSortie({ state }, { side, block: id }) {
    const block = findBlock(state, side, id);
    const isEscorted = state.agenda.some((it) => it.kind === 'escort' && it.block === id);
    return !(block?.place.kind === 'port' && (block.ships.length > 0 || isEscorted)) && 'needs a fleet in port';
  },
  rockets: ({ state, pack }, { order }) =>
    !(idsOf(state.orders).includes(order) && orderOf(pack, order).task.kind === 'rockets') &&
    'needs that event in play',
};

/** Reports a frame whose fields do not fit the position. */
export function checkFrame(context: Context, frame: Frame, report: Report): void {
  const problem = (PREMISES[frame.kind] as Premise<string> | undefined)?.(context, frame);
  if (problem) report([], problem);
}

/** Reports an activation that no chit could have begun, or whose lists could outgrow their limits. */
export function checkActivation({ pack }: Context, activation: Activation, report: Report): void {
  const { kind, area, ashore, sailed, watched } = activation;
  const { ships, admirals, blocks, ports } = indexOf(pack);
  if ((kind === 'wind') !== (area !== null)) report(['area'], 'must be given for a wind chit, and for nothing else');
  expectKnown(report, ['ashore'], ashore, [...ships.keys(), ...admirals.keys(), ...blocks.keys()], 'a piece');
  expectKnown(report, ['sailed'], sailed, ports.keys(), 'a port');
  reportRepeats(sailed, within(report, 'sailed'));
  const pairs = watched.map(({ mover, watcher }) => JSON.stringify([mover, watcher]));
  reportRepeats(pairs, within(report, 'watched'), 'search');
}

/** Reports a battle that is out of place, or whose fleets could not be in it. */
export function checkBattle(context: Context, battle: Battle, report: Report): void {
  const { state, pack } = context;
  const hex = chartOf(context).hexes.get(battle.hex);
  if (!hex || hex.exit || (battle.port !== null && battle.port !== hex.port))
    report(['hex'], 'is not a place for a battle');
  if (battle.round > battle.mostRounds) report(['round'], 'is past the end of the day');
  if (battle.active !== state.activation?.side) report(['active'], 'is not the active side');
  expectKnown(report, ['hit'], battle.hit, indexOf(pack).ships.keys(), 'a ship');
  const isOver = state.agenda.some(({ kind }) => kind === 'reform' || kind === 'battleEnd');
  for (const side of sides) {
    const { tactic, commander, blocks } = battle.lines[side];
    const here = within(report, 'lines', side);
    const tactics = pack.tactics[battle.windward === side ? 'windward' : 'leeward'];
    if (!idsOf(tactics).includes(tactic)) here(['tactic'], 'is not a tactic of that side of the wind');
    if (commander.admiral && !indexOf(pack).admirals.has(commander.admiral)) here(['commander'], 'is not an admiral');
    const engaged = state.blocks[side].filter(({ id }) => blocks.includes(id));
    if (engaged.some((it) => it.id !== NORTH_SEA && hexOf(context, it.place) !== hex))
      here(['blocks'], 'has a block that is in other waters');
    if (!isOver && battleFleet(context, side).ships.length === 0) here(['blocks'], 'has no ships');
    if (!isOver && !engaged.every(isFleet)) here(['blocks'], 'has a block that is not a fleet');
  }
}
