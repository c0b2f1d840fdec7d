// Each of these reads in a sentence as the name of what it stands for.

import { named } from '@age-of-sail/core/authoring';
import * as z from 'zod';

/** The id of a block. */
export const blockId = named('block');
/** The id of a ship. */
export const shipId = named('ship');
/** The id of an admiral. */
export const admiralId = named('admiral');
/** The id of a port. */
export const portId = named('port');
/** The id of a weather zone. */
export const zoneId = named('zone');
/** The id of an activation chit. */
export const chitId = named('chit');
/** The id of an Admiralty event. */
export const orderId = named('order');
/** The id of an objective area. */
export const objectiveId = named('objective');
/** The id of a tactic, or `repeat`. */
export const tacticId = named('tactic');
/** The ids of some ships. */
export const shipIds = z.array(shipId).max(400);
/** The ids of some admirals. */
export const admiralIds = z.array(admiralId).max(40);
/** The ids of some weather zones. */
export const zoneIds = z.array(zoneId).max(20);
