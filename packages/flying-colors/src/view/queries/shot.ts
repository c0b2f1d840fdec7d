import type { Modifier, Refusal } from '@age-of-sail/core';
import { type BareModifier, idSchema, parseShape } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import type { End } from '../../model/compass.js';
import { gapBetween } from '../../model/hull.js';
import type { Ship } from '../../model/pieces.js';
import { isBattery, isImmobile, linkBetween } from '../../model/ships.js';
import { type Aim, aimSchema, type Firepower, gunsSchema, isBroadside, type Shot } from '../../model/shots.js';
import type { Pack } from '../../pack/schema.js';
import { aimsOpen } from '../../rules/gunnery/aiming.js';
import { type Bearing, bearingNow } from '../../rules/gunnery/bearings.js';
import { asSheBearsBonus } from '../../rules/gunnery/broadside.js';
import { chaserModifiers } from '../../rules/gunnery/chase-guns.js';
import { type BareFirepower, explainFirepower, firepowerOf } from '../../rules/gunnery/firepower.js';
import { hitModifiers } from '../../rules/gunnery/hit-roll.js';
import { RAKES_ON, rakeModifiers, rakeOpen } from '../../rules/gunnery/raking.js';
import { shotFault } from '../../rules/gunnery/targets.js';
import type { View } from '../schema.js';
import { type Scope, shipIn } from './scope.js';

/** A shot as the ships lie now. */
export interface ShotPreview {
  /** Why those guns could not fire at that ship, whoever's turn it is; `null` if they could. */
  readonly refusal: Refusal | null;
  /** 0 if the ships overlap. */
  readonly range: number;
  /** `null` for a chase gun, or for a broadside that does not bear. */
  readonly firepower: Firepower | null;
  /** The modifiers to the hit roll, for each part that may be aimed at. */
  readonly rollModifiers: Readonly<Partial<Record<Aim, readonly Modifier[]>>>;
  /** The rake that she could try as the active ship. */
  readonly rake: {
    /** The end of the target that it comes from. */
    readonly end: End;
    /** What is added to its roll. */
    readonly modifiers: readonly Modifier[];
    /** The highest total that succeeds. */
    readonly atMost: number;
  } | null;
}

/** The numbers of a shot, without words or house rules. */
interface Forecast {
  readonly firepower: BareFirepower | null;
  readonly rollModifiers: Readonly<Partial<Record<Aim, readonly BareModifier[]>>>;
  readonly rake: { readonly end: End; readonly modifiers: readonly BareModifier[] } | null;
}

const NOTHING: Forecast = { firepower: null, rollModifiers: {}, rake: null };

const shotSchema = z.object({ ship: idSchema, target: idSchema, guns: gunsSchema });

/** The rake that she could try as the active ship: now or, if she has yet to move, on backing her sails. */
function rakeFor(view: View, shot: Shot, ship: Ship, bearing: Bearing): End | null {
  if (view.activation?.ship === ship.id && view.activation.stage !== 'ready') return rakeOpen(view, shot, 'attack');
  const isFree = !isImmobile(view, ship) || (!isBattery(ship) && linkBetween(view, ship.id, shot.target));
  return isFree ? bearing.rake : null;
}

/** The numbers of a shot whose ids are known to be good. */
export function forecastOf(view: View, shot: Shot, pack: Pack): Forecast {
  const [ship, target] = [shipIn(view, shot.ship), shipIn(view, shot.target)];
  const { guns } = shot;
  if (!isBroadside(guns))
    return shotFault(view, shot) ? NOTHING : { ...NOTHING, rollModifiers: { rigging: chaserModifiers(view, ship) } };
  const bearing = bearingNow(view, ship, target, guns);
  if (!bearing) return NOTHING;
  const asSheBears = view.pending.some(({ kind, params }) => kind === 'fireAsSheBears' || params?.asSheBears === true);
  const salvo = { ship, target, broadside: guns, bearing, attacking: view.activation?.ship === ship.id && !asSheBears };
  const end = rakeFor(view, shot, ship, bearing);
  return {
    firepower: firepowerOf(view, pack, salvo),
    rollModifiers: Object.fromEntries(
      aimsOpen(view, shot).map((aim) => [aim, hitModifiers(view, pack, salvo, aim, asSheBearsBonus(asSheBears))]),
    ),
    rake: end && { end, modifiers: rakeModifiers(view, ship, bearing) },
  };
}

/** A shot's range, firepower and modifiers (3.7.7). A `fire` or `shoot` action serves as `given`. */
export function previewShot({ view, pack, words, preview }: Scope, given: Shot): ShotPreview {
  const shot = parseShape(shotSchema, given, 'shot');
  const { ship, target, guns } = shot;
  const { firepower, rollModifiers, rake } = forecastOf(view, shot, pack);
  const range = gapBetween(shipIn(view, ship), shipIn(view, target));
  const fault = shotFault(view, shot);
  const hitRoll = (aim: Aim, modifiers = rollModifiers[aim]): readonly Modifier[] =>
    preview(
      isBroadside(guns)
        ? { id: 'broadside', params: { ship, target, aim }, modifiers }
        : { id: 'chaser', params: { ship, target }, modifiers, atLeast: range },
    ).modifiers;
  const rakeRoll = rake && preview({ id: 'rake', params: { ship }, modifiers: rake.modifiers, atMost: RAKES_ON });
  return {
    refusal: fault && words.refusal(fault, shot),
    range,
    firepower: firepower && explainFirepower(words, firepower),
    rollModifiers: Object.fromEntries(
      aimSchema.options.filter((aim) => rollModifiers[aim]).map((aim) => [aim, hitRoll(aim)]),
    ),
    rake: rake && rakeRoll && { end: rake.end, modifiers: rakeRoll.modifiers, atMost: rakeRoll.atMost ?? RAKES_ON },
  };
}
