// What a UI needs in order to draw a position. Each takes a view, and the pack if it is not the default one.

import { type Hex, hexesWithin, hexKey, InvalidDataError, type Modifier, type Refusal } from '@age-of-sail/core';
import { idSchema, packFor, parseShape, quoted } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { fromView, givenPack } from './arguments.js';
import { CARD_USES, type CardUse } from './cards/uses.js';
import {
  faceOf,
  findShip,
  hullLeft,
  isBattery,
  isDismasted,
  isImmobile,
  isOnMap,
  isVulnerable,
  linkBetween,
  marinesOf,
} from './fleet/ships.js';
import { isInArc } from './gunnery/arcs.js';
import { type Bearing, bearingNow, rangeOf } from './gunnery/bearing.js';
import { aimsOpen, rakeOpen } from './gunnery/declare.js';
import { type Firepower, firepowerOf, hitModifiers } from './gunnery/firepower.js';
import { chaserModifiers, rakeModifiers } from './gunnery/resolve.js';
import { isBroadside, type Shot, shotBar } from './gunnery/targets.js';
import { allowanceOf } from './movement/allowance.js';
import { isAdrift } from './movement/drift.js';
import { defaultPack } from './pack/index.js';
import type { CardEffects, Face } from './pack/pieces.js';
import { gunsSchema } from './records.js';
import { refusal } from './refusals.js';
import { seaRoom, type Terrain, terrainAt } from './sea/chart.js';
import type { Broadside, End } from './sea/compass.js';
import { gapBetween, hexesOf } from './sea/hull.js';
import { type Attitude, attitudeOf } from './sea/wind.js';
import type { Aim, Pack, Ship, View } from './types.js';
import { pointsOf } from './victory/score.js';

function shipIn(view: View, id: string): Ship {
  const ship = findShip(view, id);
  if (!ship) throw new InvalidDataError({ path: 'ship', message: `${quoted(id)} is not a ship of this battle` });
  return ship;
}

/** The hexes that a ship fills, bow first; none if she is not on the map (3.6.1). */
export function hexesOfShip(view: View, ship: string): readonly Hex[] {
  return fromView(view, () => {
    const found = shipIn(view, ship);
    return isOnMap(found) ? hexesOf(found) : [];
  });
}

/** The hexes in each broadside arc, out to the range of her guns, whatever is in the way (3.7.4). */
export function arcsOf(view: View, ship: string): Readonly<Record<Broadside, readonly Hex[]>> {
  return fromView(view, () => {
    const found = shipIn(view, ship);
    const around = hexesOfShip(view, ship).flatMap((hex) => hexesWithin(hex, rangeOf(found)));
    const hexes = [...new Map(around.map((hex) => [hexKey(hex), hex])).values()];
    const arc = (broadside: Broadside): Hex[] =>
      hexes.filter((hex) => (isBattery(found) ? hexKey(hex) !== hexKey(found.bow) : isInArc(found, broadside, hex)));
    return { port: arc('port'), starboard: arc('starboard') };
  });
}

/** What a hex holds; `off` is beyond the edge of a map that has one. */
export const terrainOf = (view: View, hex: Hex): Terrain | 'sea' | 'off' =>
  fromView(view, () => {
    if (!Number.isInteger(hex?.q) || !Number.isInteger(hex.r)) {
      throw new InvalidDataError({ path: 'hex', message: 'must be { q, r }, in whole numbers' });
    }
    const { chart } = view.battle;
    return terrainAt(chart, hex) ?? (seaRoom(chart, hex) < 0 && !view.options.endOfTheWorld ? 'off' : 'sea');
  });

/** A ship's movement in this turn. */
export interface Movement {
  /** How she lies to the wind now. */
  readonly attitude: Attitude;
  /** The points that she was given, or would be if she were activated now. */
  readonly allowance: number;
  /** The points that she has yet to spend this turn. */
  readonly left: number;
  /** How many of them may go on backing. */
  readonly backingLeft: number;
}

/** A ship's movement points and what is left of them (3.6.2). */
export function movementOf(view: View, ship: string, pack?: Pack): Movement {
  return fromView(view, () => {
    const played = packFor(view, pack, defaultPack);
    const found = shipIn(view, ship);
    const attitude = attitudeOf(found.heading, view.windTowards);
    if (view.activation?.ship === ship) {
      const { allowance, way } = view.activation;
      return { attitude, allowance, left: way.left, backingLeft: way.backingLeft };
    }
    const choice = { deeds: found.halfSpeed ? (['halved'] as const) : [], speedChange: 0 };
    const allowance = found.status === 'afloat' ? allowanceOf(view, played, found, choice).points : 0;
    const left = found.activated ? 0 : allowance;
    return { attitude, allowance, left, backingLeft: left >> 1 };
  });
}

/** What follows from a ship's counter and her hits. */
export interface Condition {
  /** The face that her counter shows. */
  readonly face: Readonly<Face>;
  /** The hull hits that this face can still take. */
  readonly hullLeft: number;
  /** Her marines now. */
  readonly marines: number;
  /** Whether she has lost her masts. */
  readonly dismasted: boolean;
  /** Whether her hull is so weak that she may strike. */
  readonly vulnerable: boolean;
  /** Whether she has no power of her own. */
  readonly adrift: boolean;
}

/** What follows from a ship's counter and her hits (3.7.11). */
export function conditionOf(view: View, ship: string): Condition {
  return fromView(view, () => {
    const found = shipIn(view, ship);
    return {
      face: faceOf(found),
      hullLeft: hullLeft(found),
      marines: marinesOf(found),
      dismasted: isDismasted(found),
      vulnerable: isVulnerable(found),
      adrift: isAdrift(view, found),
    };
  });
}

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
  /** The rake that she could try as the active ship, which succeeds on 4 or less. */
  readonly rake: { readonly end: End; readonly modifiers: readonly Modifier[] } | null;
}

const shotSchema = z.object({ ship: idSchema, target: idSchema, guns: gunsSchema });

/** A shot's range, firepower and modifiers (3.7.7). A `fire` or `shoot` action serves as `shot`. */
export function previewShot(view: View, shot: Shot, pack?: Pack): ShotPreview {
  return fromView(view, () => previewOf(view, parseShape(shotSchema, shot, 'shot'), packFor(view, pack, defaultPack)));
}

/** The rake that she could try as the active ship: now or, if she has yet to move, on backing her sails. */
function rakeFor(view: View, shot: Shot, ship: Ship, bearing: Bearing): End | null {
  if (view.activation?.ship === ship.id && view.activation.stage !== 'ready') return rakeOpen(view, shot, 'attack');
  const isFree = !isImmobile(view, ship) || (!isBattery(ship) && linkBetween(view, ship.id, shot.target));
  return isFree ? bearing.rake : null;
}

/** `previewShot`, for arguments that are known to be good. */
export function previewOf(view: View, shot: Shot, pack: Pack): ShotPreview {
  const [ship, target] = [shipIn(view, shot.ship), shipIn(view, shot.target)];
  const { guns } = shot;
  const why = refusal(view, { type: 'fire', ship: ship.id, target: target.id, guns }, () => shotBar(view, shot));
  const blank = { refusal: why, range: gapBetween(ship, target), firepower: null, rollModifiers: {}, rake: null };
  if (!isBroadside(guns)) return why ? blank : { ...blank, rollModifiers: { rigging: chaserModifiers(view, ship) } };
  const bearing = bearingNow(view, ship, target, guns);
  if (!bearing) return blank;
  const attacking = view.activation?.ship === ship.id;
  const salvo = { ship, target, broadside: guns, bearing, attacking };
  const end = rakeFor(view, shot, ship, bearing);
  return {
    ...blank,
    firepower: firepowerOf(view, pack, salvo),
    rollModifiers: Object.fromEntries(aimsOpen(view, shot).map((aim) => [aim, hitModifiers(view, pack, salvo, aim)])),
    rake: end && { end, modifiers: rakeModifiers(view, ship, bearing) },
  };
}

/** Each side's victory points as things stand, by side id (3.9.1). */
export const victoryPoints = (view: View): Readonly<Record<string, number>> =>
  fromView(view, () => Object.fromEntries(view.sides.map(({ id }) => [id, pointsOf(view, id)])));

/** What is on an initiative card. */
export interface CardFace {
  /** The name of its event. */
  readonly title: string;
  /** What it does when played for initiative. */
  readonly effects: CardEffects;
  /** The other ways to play it, as `playCard` names them. */
  readonly uses: readonly CardUse[];
}

/** What is on the initiative card of a value from 1 to 27 (4.8.2). */
export function cardFace(card: number, pack?: Pack): CardFace {
  const printed = Number.isInteger(card) && givenPack(pack).deck.cards[card - 1];
  const [first, ...others] = (Object.keys(CARD_USES) as CardUse[]).filter((use) => CARD_USES[use].card === card);
  if (!printed || !first)
    throw new InvalidDataError({ path: 'card', message: `${quoted(card)} is not a card; they are 1 to 27` });
  const loads = printed.load ? [`${printed.load}Shot` as const] : [];
  return {
    title: CARD_USES[first].title.replace(/, .*/, ''),
    effects: { ...printed.effects, arrows: [...printed.effects.arrows] },
    uses: [first, ...others, ...loads],
  };
}
