import { type BareModifier, clamp, defineRule, must, rollSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { hasEffect } from '../../model/card-events.js';
import { type Broadside, type End, endSchema } from '../../model/compass.js';
import { shipId } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import { isBattery, isLinked, marked, shipOf } from '../../model/ships.js';
import {
  aimSchema,
  firepowerSchema,
  gunsSchema,
  type Hits,
  hitsSchema,
  isBroadside,
  isPointBlank,
  NO_HITS,
} from '../../model/shots.js';
import { endEffects } from '../basics/card-moments.js';
import { editShip } from '../basics/ships.js';
import { eventExtras, type Frame, type Game, procedure, when } from '../builders.js';
import { checkShot, shotFields } from './aiming.js';
import { bearingNow } from './bearings.js';
import { fireChaser } from './chase-guns.js';
import { landHits, placeOfShot } from './exchange.js';
import { explainFirepower, firepowerOf, type Salvo } from './firepower.js';
import { hitModifiers } from './hit-roll.js';
import { resultOf } from './hit-tables.js';
import { mishapsOf, targetInFog } from './mishaps.js';
import { rakeOpen, tryRake } from './raking.js';

const parts = defineRule({
  sections: ['3.7.7', '3.7'],
  frames: {
    /** Fires a shot that has been aimed. */
    shot: { ...shotFields, aim: aimSchema, rake: z.boolean() },
  },
  events: {
    /** A ship fired. */
    fired: {
      ship: shipId,
      /** The ship fired at. */
      target: shipId,
      guns: gunsSchema,
      aim: aimSchema,
      /** Whether it was any shot but the active ship's own attack. */
      defensive: z.boolean(),
      /** The hexes between them: 0 if they overlap. */
      range: z.int(),
      /** The end from which the target was raked, if she was. */
      rake: endSchema.nullable(),
      /** How the firepower came about. A chase gun has none. */
      firepower: firepowerSchema.nullable(),
      /** The roll on the hit table, unless the shot could have no effect. */
      roll: rollSchema.nullable(),
      /** What it scored, after any multiplying. */
      hits: hitsSchema,
      extra: {
        /** Whether the ships overlapped, or were fouled or grappled. */
        isPointBlank: z.boolean(),
      },
    },
  },
  rolls: {
    /** The roll on the hit table. */
    broadside: { ship: shipId, target: shipId, aim: aimSchema },
  },
  modifiers: {
    /** Card 9. */
    fireAsSheBears: {},
  },
});

/** The longest range of double shot (4.8.2 h). */
export const DOUBLE_SHOT_RANGE = 5;

/** What card 9 adds to the hit roll. */
export const asSheBearsBonus = (applies: boolean): BareModifier[] => [when(applies, 'fireAsSheBears', 2)];

/** The table's hits, then double shot, then the multipliers for a rake and for point-blank fire. */
export function multiplied(
  { target, bearing }: { readonly target: Ship; readonly bearing: Pick<Salvo['bearing'], 'range' | 'pointBlank'> },
  hits: Hits,
  rake: End | null,
  isDouble: boolean,
): Hits {
  const hull = hits.hull + (isDouble && hits.hull > 0 ? (bearing.range <= 1 ? 2 : 1) : 0);
  if (isBattery(target)) return { ...NO_HITS, hull };
  return {
    hull: rake === 'stern' ? 2 * hull : rake === 'bow' ? hull + (hull >> 1) : hull,
    rigging: hits.rigging,
    marines: bearing.pointBlank ? 2 * hits.marines : hits.marines,
  };
}

function rollHits(game: Game, frame: Frame<'shot'>, salvo: Salvo, mishaps: readonly BareModifier[]): void {
  const { state, pack } = game;
  const { ship, target, bearing, broadside: guns } = salvo;
  const aim = isBattery(target) || isLinked(state, ship.id) ? 'hull' : frame.aim;
  // Fog of War may have turned the shot on another ship.
  const rake = frame.rake && rakeOpen(state, { ...frame, target: target.id }, frame.mode) ? tryRake(game, salvo) : null;
  const firepower = explainFirepower(game, firepowerOf(state, pack, salvo, mishaps));
  const shot = { ship: ship.id, target: target.id, guns, aim, defensive: !salvo.attacking, range: bearing.range, rake };
  if (firepower.total === null) {
    game.emit({ type: 'fired', rule: '3.7.7', ...shot, firepower, roll: null, hits: NO_HITS });
    return;
  }
  const modifiers = hitModifiers(state, pack, salvo, aim, asSheBearsBonus(frame.mode === 'asSheBears'));
  const roll = game.roll({ id: 'broadside', params: { ship: ship.id, target: target.id, aim }, die: 'd10', modifiers });
  const { hits: plain, mayIgnite, printed } = resultOf(state, pack, target, aim, firepower.total, roll.total);
  const isDouble = hasEffect(state, 'doubleShot', ship.id) && bearing.range <= DOUBLE_SHOT_RANGE;
  const hits = multiplied(salvo, plain, rake, isDouble);
  game.emit({ type: 'fired', rule: '3.7.7', ...shot, firepower, roll, hits });
  const details = { firepower: clamp(firepower.total, -99, 199), aim, printed };
  landHits(game, frame, { ship: target.id, by: ship.id, cause: 'broadside', hits, mayIgnite, shot: details });
  const natural = must(roll.dice[0]);
  if (isDouble && natural <= 2) {
    const burst = { ...NO_HITS, hull: natural === 0 ? 2 : 1 };
    landHits(game, frame, { ship: ship.id, by: null, cause: 'burstGun', hits: burst, mayIgnite: false, shot: null });
  }
}

function fireBroadside(game: Game, frame: Frame<'shot'>, broadside: Broadside): void {
  const ship = shipOf(game.state, frame.ship);
  const target = targetInFog(game, ship, broadside) ?? shipOf(game.state, frame.target);
  const bearing = bearingNow(game.state, ship, target, broadside);
  const mishaps = bearing && mishapsOf(game, ship, bearing.range);
  if (bearing && mishaps)
    rollHits(game, frame, { ship, target, broadside, bearing, attacking: frame.mode === 'attack' }, mishaps);
  const spent = editShip(game, ship.id);
  spent.fired = marked(spent.fired, broadside);
  if (mishaps) spent.opened = marked(spent.opened, broadside);
}

/** Rolling a shot that has been aimed. */
export const broadside = parts.with(
  eventExtras('fired', ({ range, firepower }) => ({ isPointBlank: range === 0 || isPointBlank(firepower) })),
  procedure('shot', {
    place: placeOfShot,
    validate: checkShot,
    run(game, frame) {
      if (isBroadside(frame.guns)) fireBroadside(game, frame, frame.guns);
      else fireChaser(game, frame, frame.guns);
      endEffects(game, 'roll');
    },
  }),
);
