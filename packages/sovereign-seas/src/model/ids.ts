// Each of these reads in a sentence as the name of what it stands for.
import { named } from '@age-of-sail/core/authoring';

/** The id of a sea area. */
export const areaId = named('area');
/** The id of a port. */
export const portId = named('port');
/** The id of a ship. */
export const shipId = named('ship');
/** The id of a leader. */
export const leaderId = named('leader');
/** The id of a squadron marker. */
export const squadronId = named('squadron');
/** The id of a ship. Her name is given with her guns. */
export const ratedShipId = named('ratedShip');
/** The id of a leader. His name is given with his rating. */
export const ratedLeaderId = named('ratedLeader');
