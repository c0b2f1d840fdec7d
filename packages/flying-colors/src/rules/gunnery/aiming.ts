import { defineRule, type Report } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { shipId } from '../../model/ids.js';
import type { Position } from '../../model/position.js';
import { isBattery, isInAction, isLinked, shipOf } from '../../model/ships.js';
import { type Aim, aimSchema, gunsSchema, isBroadside, type Shot } from '../../model/shots.js';
import { seatOf } from '../../model/sides.js';
import { openWindow } from '../basics/card-moments.js';
import { refusal } from '../basics/ships.js';
import { type Action, type Context, decision, type Frame } from '../builders.js';
import { placeOfShot } from './exchange.js';
import { rakeOpen } from './raking.js';
import { hasGuns } from './targets.js';

/** The fields of a frame that carries a shot. */
export const shotFields = {
  ship: shipId,
  target: shipId,
  guns: gunsSchema,
  /** The active ship's own shot, defensive fire, fire at a moving ship (4.5), or Fire As She Bears. */
  mode: z.enum(['attack', 'answer', 'opportunity', 'asSheBears']),
  /** Whether its hits wait for the other half of an exchange. */
  together: z.boolean(),
};

const parts = defineRule({
  sections: ['3.7.7'],
  frames: {
    /** The firer chooses hull or rigging and whether to rake, or calls off her attack. */
    aim: {
      ...shotFields,
      /** Whether defensive fire has answered it. */
      firedOn: z.boolean(),
    },
  },
  decisions: {
    /** How a declared shot is aimed, or whether it is called off. */
    aim: {
      ship: shipId,
      target: shipId,
      /** Present if the shot is that of Fire As She Bears (4.8.2). */
      asSheBears: z.boolean().optional(),
    },
  },
  actions: {
    /** Aims the declared shot and fires it. */
    shoot: {
      ship: shipId,
      /** The ship fired at. */
      target: shipId,
      guns: gunsSchema,
      aim: aimSchema,
      /** Whether she tries to rake. */
      rake: z.boolean(),
    },
    /** Calls off the declared shot, after any defensive fire. */
    holdFire: { ship: shipId },
  },
  events: {
    /** A ship called off her shot. */
    heldFire: { ship: shipId },
  },
  refusals: {
    /** That is not the declared shot, or not a way in which it can be aimed. */
    CANNOT_AIM: {},
    /** The shot cannot be called off. */
    COMMITTED: { ship: shipId },
  },
});

/** What a shot may be aimed at. Linked ships fire only at the hull, and a battery has nothing else. */
export function aimsOpen(position: Position, { ship, target, guns }: Shot): readonly Aim[] {
  if (!isBroadside(guns)) return ['rigging'];
  return isLinked(position, ship) || isBattery(shipOf(position, target)) ? ['hull'] : ['hull', 'rigging'];
}

/**
 * An attack may be called off once the other side has had its chance to answer (3.7.7 step 2). Only the same shot,
 * unanswered again from the same place, may not: that could go on for ever.
 */
function mayCallOff({ activation }: Position, { target, guns, mode, together, firedOn }: Frame<'aim'>): boolean {
  if (firedOn) return true;
  return (
    mode === 'attack' && !together && !activation?.calledOff.some((it) => it.target === target && it.guns === guns)
  );
}

/** Reports a shot that is neither the active ship's attack nor an answer to her. */
export function checkShot(
  { state }: Context,
  { ship, target, guns, mode }: Frame<'aim' | 'shot'>,
  report: Report,
): void {
  const mover = state.activation?.ship;
  if (ship === target) report([], 'fires at the firer');
  else if (mode === 'attack') {
    if (ship !== mover) report([], 'is an attack by a ship that is not active');
  } else if (!isBroadside(guns) || (target !== mover && ship !== mover)) report([], 'is no answer to the active ship');
}

/** The firer aims her declared shot, or calls it off. */
export const aiming = parts.with(
  decision('aim', {
    asks: ['aim'],
    takes: ['shoot', 'holdFire'],
    place: placeOfShot,
    validate: checkShot,
    ask({ state }, frame) {
      const [ship, target] = [shipOf(state, frame.ship), shipOf(state, frame.target)];
      if (!hasGuns(ship) || !isInAction(target)) return null;
      const named = { ship: ship.id, target: target.id };
      const params = frame.mode === 'asSheBears' ? { ...named, asSheBears: true } : named;
      return { player: seatOf(state, ship.side), kind: 'aim', params };
    },
    offers({ state }, frame, player) {
      const { ship, target, guns } = frame;
      const rakes = rakeOpen(state, frame, frame.mode) ? [true, false] : [false];
      const shots: Action<'shoot'>[] = [];
      for (const aim of aimsOpen(state, frame)) {
        for (const rake of rakes) shots.push({ type: 'shoot', player, ship, target, guns, aim, rake });
      }
      return mayCallOff(state, frame) ? [...shots, { type: 'holdFire', player, ship }] : shots;
    },
    refuse: ({ state }, _frame, action) =>
      refusal(state, action, () => (action.type === 'shoot' ? 'CANNOT_AIM' : 'COMMITTED')),
    answer(game, { ship, target, guns, mode, together, firedOn }, action) {
      if (action.type === 'holdFire') {
        if (!firedOn) game.edit('activation', 'calledOff').push({ target, guns });
        return game.emit({ type: 'heldFire', rule: '3.7.7', ship });
      }
      const { aim, rake } = action;
      if (isBroadside(guns)) openWindow(game, rake ? 'rakingShot' : 'shot', [ship], target);
      game.next({ kind: 'shot', ship, target, guns, mode, together, aim, rake });
    },
  }),
);
