import { defineRule, must, type Report } from '@age-of-sail/core/authoring';
import { type Mover, moverOf } from '../../model/blocks.js';
import { portId } from '../../model/ids.js';
import { type Intent, intentSchema, type Place } from '../../model/pieces.js';
import { atSea, isOff, offPort, samePlace } from '../../model/places.js';
import { enemyOf, type Station, sideSchema } from '../../model/terms.js';
import { hexAt, hexOf } from '../../pack/waters.js';
import { editBlock, editMove, relocate } from '../basics/placing.js';
import { IN_ACTIVATION } from '../basics/steps.js';
import { enterPort } from '../blocks/harbours.js';
import { type Context, type Frame, type Game, procedure } from '../builders.js';
import { callBarham } from '../supply/manpower.js';
import { showMaySortie } from '../supply/provisions.js';
import { moveContextOf } from './destinations.js';
import { afterDeclaring } from './steps.js';
import { disembark } from './transit.js';

const parts = defineRule({
  sections: ['14.2.1', '14.2.2', '14.3', '11.4'],
  frames: {
    /** Puts the block where it declared that it would go, unless a battle has ended its move or changed its mind. */
    passage: {},
  },
  actions: {
    /** Declares how far the block goes through the patrol zone. */
    declare: {
      rule: '14.2',
      /** How far it goes. */
      to: intentSchema,
    },
  },
  events: {
    /** A block declared its way through a patrol zone. */
    declared: {
      rule: '14.2',
      /** Whose block it is. */
      side: sideSchema,
      /** The port whose patrol zone it is. */
      port: portId,
      /** How far it goes. */
      to: intentSchema,
    },
  },
});

const watch = (station: Station, met: 'inshore' | 'loose'): Frame<'watch'> => ({ kind: 'watch', station, met });

const OFF = watch('offStation', 'loose');
const LOOSE = watch('loose', 'loose');
const INSHORE = watch('inshore', 'inshore');

/** The positions that may search, in order, each with where it meets the block. */
const WATCHES: Readonly<Record<Intent | Station, Partial<Record<Intent, readonly Frame<'watch'>[]>>>> = {
  // Rule 14.2.1
  sea: { loose: [OFF, LOOSE, watch('inshore', 'loose')], inshore: [OFF, LOOSE, INSHORE], port: [OFF, LOOSE, INSHORE] },
  // Rule 14.2.2
  port: { inshore: [INSHORE, watch('loose', 'inshore')], loose: [INSHORE, LOOSE], sea: [INSHORE, LOOSE, OFF] },
  // Rule 14.3
  offStation: { loose: [LOOSE], inshore: [LOOSE, INSHORE], port: [LOOSE, INSHORE], sea: [LOOSE, OFF] },
  loose: { inshore: [INSHORE], port: [INSHORE], sea: [OFF] },
  inshore: { loose: [LOOSE], sea: [LOOSE, OFF] },
};

function startOf(place: Place): Intent | Station {
  if (place.kind === 'zone') return place.station;
  return place.kind === 'port' ? 'port' : 'sea';
}

/** Declares how far the block goes. Each enemy position that it passes may then search. */
export function declare(game: Game, block: Mover, to: Intent): void {
  const { side, place } = block;
  const port = must(hexAt(game, place).port);
  const isSortie = place.kind === 'port';
  const declared = afterDeclaring(moveContextOf(game), block, to);
  Object.assign(editBlock(game, block), declared);
  game.emit({ type: 'declared', rule: isSortie ? '14.2.2' : place.kind === 'sea' ? '14.2.1' : '14.3', side, port, to });
  if (isSortie && side === 'allied') {
    showMaySortie(game, port);
    if (port === game.pack.events.barhamPort) callBarham(game);
  }
  const isWatched = game.state.blocks[enemyOf(side)].some((it) => isOff(it.place, port));
  if (isWatched) game.next(...(WATCHES[startOf(place)][to] ?? []));
  game.next({ kind: 'passage' });
}

/** Reports a mover that has declared its way through a patrol zone where there is none. */
export function checkPatrolZone(context: Context, report: Report): void {
  const mover = moverOf(context.state);
  if (mover?.move.intent && !hexOf(context, mover.place)?.port) report([], 'needs a patrol zone');
}

/** A block's way through a patrol zone, and the enemy positions that it passes. */
export const passage = parts.with(
  procedure('passage', {
    place: IN_ACTIVATION,
    validate: (context, _frame, report) => checkPatrolZone(context, report),
    run(game) {
      const block = moverOf(game.state);
      if (!block) return;
      const { intent, sortie, spotted } = block.move;
      if (!intent) {
        game.next({ kind: 'move' });
        return;
      }
      const hex = hexAt(game, block.place);
      const port = must(hex.port);
      if (intent === 'port') enterPort(game, block, port, '11.2');
      else {
        const to = intent === 'sea' ? atSea(hex.id) : offPort(port, intent);
        editMove(game, block, { intent: null, sortie: false, status: intent === 'sea' ? 'moving' : 'done' });
        if (!samePlace(block.place, to))
          relocate(game, block, to, sortie ? '11.1' : intent === 'sea' ? '13.4' : '11.4');
        if (sortie && !spotted && block.side === 'allied') game.next({ kind: 'fog', most: 2, block: block.id });
        if (intent === 'sea') game.next({ kind: 'move' });
      }
      disembark(game, block, port);
    },
  }),
);
