// The activation that is under way at a layout's moment.

import { idsOf, must } from '@age-of-sail/core/authoring';
import { newMove } from '../model/blocks.js';
import type { Block, Move } from '../model/pieces.js';
import { isAfloat, isOffStation } from '../model/places.js';
import type { Activation, Position } from '../model/position.js';
import { enemyOf } from '../model/terms.js';
import { componentsOf } from '../pack/components.js';
import { isActive } from '../rules/basics/active-blocks.js';
import { countInPort } from '../rules/blockade/masts.js';
import type { State } from '../rules/builders.js';
import { DEPARTURE, goalFor, moveContextOf } from '../rules/movement/destinations.js';
import type { Moment } from './schema.js';
import { ownerOf, refuse, type Setting } from './setting.js';
import { MOMENTS } from './timings.js';

/** The moments at which the layout's block is the one that is moving, or has just ended its move. */
const STATUS_AT: Partial<Record<Moment, Move['status']>> = { move: 'moving', fog: 'moving', landfall: 'done' };

/** The block that the moment is about: the one that the layout names, or else its side's first that fits. */
export function subjectOf(
  { layout, at, side }: Pick<Setting, 'layout' | 'at' | 'side'>,
  { blocks }: Pick<Position, 'blocks'>,
): Block | undefined {
  if (layout.block || MOMENTS[at].during === 'battle') return blocks[side].find(({ id }) => id === layout.block);
  if (at === 'landfall') return blocks[side].find(({ place }) => place.kind === 'track');
  const fits = (block: Block): boolean =>
    isAfloat(block.place) && !layout.blocks?.some(({ id, moved }) => id === block.id && moved);
  return blocks[side].find((block) => fits(block) && (block.kind === 'fleet' || at === 'move' || at === 'fog'));
}

function moveOf(setting: Setting, block: Block, allowance: number, subject: Block | undefined): Move | null {
  const { layout, pack, at } = setting;
  const index = layout.blocks?.findIndex(({ id }) => id === block.id) ?? -1;
  const { moved, pointsSpent, arriving } = layout.blocks?.[index] ?? {};
  const { place } = block;
  if (at === 'landing') {
    const isDue = place.kind === 'track' && (arriving ?? place.box === pack.tracks[place.track].boxes.length);
    return isDue ? newMove(0, { status: 'waiting', stationary: false }) : null;
  }
  const own = block !== subject ? undefined : MOMENTS[at].during === 'battle' ? 'moving' : STATUS_AT[at];
  const status = own && place.kind === 'track' ? 'done' : (own ?? (moved ? 'done' : pointsSpent ? 'waiting' : null));
  if (!status) return null;
  const spent = pointsSpent ?? (at === 'fog' && own ? DEPARTURE : 0);
  if (spent > allowance) refuse(`blocks[${index}].pointsSpent`, `is more than the chit's ${allowance}`);
  if (!isAfloat(place) && !(own && place.kind === 'track' && at !== 'move'))
    refuse(index < 0 ? 'block' : `blocks[${index}]`, 'must be At Sea or in a patrol zone to be moving');
  if (status !== 'moving' && isOffStation(place))
    refuse(`blocks[${index}].station`, 'cannot be where a block has moved to (9.1)');
  return newMove(allowance - spent, { status, spent, stationary: spent === 0, paid: at === 'fog' && Boolean(own) });
}

/** The state with its activation begun, its blocks' moves as far as they have got, and the masts counted (13.5). */
export function withActivation(setting: Setting, state: State): State {
  const { layout, pack, side, chit } = setting;
  const allowance = !chit ? 0 : chit.kind === 'wind' ? chit.points : chit.hexes;
  const subject = subjectOf(setting, state);
  const own = state.blocks[side].map((block) => ({ ...block, move: moveOf(setting, block, allowance, subject) }));
  const marked = (field: 'searched' | 'divided'): string[] =>
    idsOf(layout.blocks?.filter((it) => it[field] && ownerOf(pack, it.id) === side) ?? []);
  const chosen = chit?.kind === 'bonus' ? idsOf(own.filter(({ move }) => move)) : [];
  if (chosen.length > (side === 'allied' ? 2 : 1))
    refuse('blocks', 'has more blocks that have moved than a bonus chit allows (9.6)');
  const activation: Activation = {
    side,
    kind: chit?.kind ?? 'arrival',
    area: chit?.kind === 'wind' ? must(componentsOf(pack).winds.get(chit.wind)).area : null,
    allowance,
    chosen,
    ashore: idsOf(layout.ships?.filter(({ justArrived }) => justArrived) ?? []),
    sailed: layout.sortiedFrom ?? [],
    split: marked('divided'),
    searched: marked('searched'),
    watched: [],
    patrol: null,
  };
  const context = { state: { ...state, activation, blocks: { ...state.blocks, [side]: own } }, pack };
  const steered = own.map((block) => {
    const { move, place } = block;
    return move && move.status !== 'done' && isAfloat(place)
      ? { ...block, move: { ...move, goal: goalFor(moveContextOf(context), block, move) } }
      : block;
  });
  const watched = own.flatMap((block) =>
    block.kind !== 'fog' &&
    block.place.kind === 'zone' &&
    state.holders[block.place.port] === enemyOf(side) &&
    isActive(context, block)
      ? block.place.port
      : [],
  );
  const learnt = state.intelligence[side];
  const uncounted = [...new Set(watched)].filter((port) => !learnt.masts.some((it) => it.port === port));
  const masts = [...learnt.masts, ...uncounted.map((port) => countInPort(context, side, port))];
  return {
    ...context.state,
    blocks: { ...state.blocks, [side]: steered },
    intelligence: { ...state.intelligence, [side]: { ...learnt, masts } },
  };
}
