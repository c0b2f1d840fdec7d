// The ids that actions, events and frames hold. Each reads as a name in a sentence.

import { hexSchema } from '@age-of-sail/core';
import { named, phrase } from '@age-of-sail/core/authoring';
import * as z from 'zod';

/** The most ships and batteries on one side, which keeps every offer small. */
export const MOST_SHIPS = 450;

/** The id of a ship or a battery. */
export const shipId = named('ship');
/** The id of the ship that another acts against. A refusal that lacks it says "the target". */
export const targetId = named('target');
/** The ids of some ships. */
export const shipIds = z.array(shipId).max(2 * MOST_SHIPS);
/** The id of a side, as the scenario gives it. */
export const sideId = named('side');
/** A seat, named after the side that it usually plays. */
export const playerSchema = named('seat');
/** The id of a commander: his side's, and a number from 1. */
export const commanderId = named('commander');
/** A nation, as an adjective such as `british`. */
export const nationId = named('nation');
/** A hex, in axial coordinates, with (0, 0) in the middle of the map. */
export const hexField = phrase('hex', hexSchema);

/** A seat, named after the side that it usually plays, such as `british`. */
export type Player = string;
