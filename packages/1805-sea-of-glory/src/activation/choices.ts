// What a side may start in its activation, and why not.
import { findBlock, harbourOf, hasUnusedFleet, isFleet, NORTH_SEA } from '../blocks/blocks.js';
import { mayDecoy } from '../blocks/fog.js';
import { isSound } from '../blocks/ships.js';
import { chartOf, isAfloat, isOffStation } from '../map/places.js';
import { coursesFor, goalFor, isAt, isTied, mayEnd, newMove } from '../movement/goals.js';
import { helmOf } from '../movement/move.js';
import { whyNotOpen, whyNotSortie, whyNotTransfer } from '../movement/sortie.js';
import { whyNotInspect } from '../objectives/raids.js';
import type { Block } from '../pieces.js';
import type { Code } from '../refusals.js';
import type { Context, Order } from '../types.js';
import { activationOf, isActive } from './activation.js';

/** What may be started in an activation. */
export type Choice = Order<'activate' | 'split' | 'decoy' | 'sortie' | 'transfer' | 'patrol' | 'inspect' | 'done'>;

/** Whether a bonus move has yet to be given to a block (§9.6). */
function isBonusFree(context: Context): boolean {
  const { kind, chosen } = activationOf(context);
  return kind === 'bonus' && chosen.length === 0;
}

/** Whether the chit activates the block, or still could. */
const isWithinReach = (context: Context, block: Block): boolean =>
  isAfloat(block.place) && (isBonusFree(context) || isActive(context, block));

function whyNotPickUp(context: Context, block: Block): Code | null {
  if (!isWithinReach(context, block)) return 'NOT_ACTIVATED';
  return block.move?.status === 'done' ? 'ALREADY_MOVED' : null;
}

/** The new courses that an Allied block may take as it is picked up (§10.3). Fog may lie down or stand up at will. */
function newCourses(context: Context, block: Block): readonly string[] {
  if (block.move || block.side !== 'allied' || !context.state.scenario.rules.conseil) return [];
  if (block.kind === 'fog') return [block.bound ? 'none' : 'closest'];
  if (block.bound !== null && block.ships.some(isSound) && !context.state.raiders.includes(block.id)) return [];
  return coursesFor(context, context.state.conseil, block).filter((course) => !isAt(context, block, course));
}

/** A bonus move is taken only by a fleet that can use it as §9.3 asks. */
function whyNotBonus(context: Context, block: Block, course: string | null): Code | null {
  const { kind, allowance } = activationOf(context);
  if (kind !== 'bonus' || block.move || !isTied(context, block)) return null;
  const helm = helmOf(context);
  const steered = { ...block, bound: course ?? block.bound };
  const goal = goalFor(helm, steered, newMove(allowance));
  return goal && mayEnd(helm, steered, newMove(allowance, { goal })) ? 'BONUS_LIMIT' : null;
}

function whyNotSteer(context: Context, block: Block, course: string | null): Code | null {
  const courses = newCourses(context, block);
  if (course === null || courses.includes(course)) return whyNotBonus(context, block, course);
  return courses.length > 0 ? 'BAD_DESTINATION' : 'COURSE_FIXED';
}

function whyNotSplit(context: Context, block: Block): Code | null {
  const { kind, split } = activationOf(context);
  const { splittingLimits } = context.state.scenario.rules;
  if (kind !== 'wind' && splittingLimits) return 'BONUS_LIMIT';
  if (!isFleet(block)) return 'NOT_A_FLEET';
  if (block.side === 'allied' && splittingLimits) return 'ALLIED_SPLIT';
  if (!isWithinReach(context, block)) return 'NOT_ACTIVATED';
  // Even with no limits on splitting, a bonus chit moves only one block (§9.6, §24.2).
  if (splittingLimits ? block.move || split.includes(block.id) : kind === 'bonus' && block.move?.status === 'waiting')
    return 'ALREADY_SPLIT';
  if (block.ships.length < 2) return 'LAST_SHIP';
  return hasUnusedFleet(context, block.side) ? null : 'NO_FREE_BLOCK';
}

const whyNotDecoy = (context: Context, block: Block): Code | null =>
  isBonusFree(context) && isAfloat(block.place) && mayDecoy(context, block) ? null : 'NO_FOG';

/** The hexes of the North Sea, and off Boulogne, in which the North Sea Fleet could search now (§14.7). */
function patrolHexes(context: Context): string[] {
  const { side, area, patrol } = activationOf(context);
  const { state, pack } = context;
  if (side !== 'british' || patrol || !(area === 'atlantic' || isBonusFree(context))) return [];
  const hexes: string[] = [];
  for (const { place } of state.blocks.allied) {
    if (place.kind !== 'sea' || hexes.includes(place.hex)) continue;
    if (place.hex === pack.sites.channel.hex || pack.chart.northSea.includes(place.hex)) hexes.push(place.hex);
  }
  return hexes.length > 0 && findBlock(state, side, NORTH_SEA) ? hexes.sort() : [];
}

/** What the block still owes this activation: a return to station (§9.1), or progress to its destination (§9.3). */
function dutyOf(context: Context, block: Block): Code | null {
  const { move } = block;
  if (move) return move.status === 'waiting' && !mayEnd(helmOf(context), block, move) ? 'MUST_MOVE' : null;
  const duty = isOffStation(block.place) ? 'OFF_STATION' : block.bound && isTied(context, block) ? 'MUST_MOVE' : null;
  return duty && activationOf(context).kind === 'wind' && isActive(context, block) ? duty : null;
}

function whyNotFinish(context: Context): Code | null {
  for (const block of context.state.blocks[activationOf(context).side]) {
    const duty = dutyOf(context, block);
    if (duty) return duty;
  }
  return null;
}

/** Why a choice is not allowed. */
export function whyNotChoose(context: Context, choice: Choice): Code | null {
  if (choice.type === 'done') return whyNotFinish(context);
  if (choice.type === 'sortie')
    return whyNotOpen(context, choice.port) ?? whyNotSortie(context, choice.port, choice.block);
  if (choice.type === 'transfer') return whyNotTransfer(context, choice.port);
  if (choice.type === 'patrol') return patrolHexes(context).includes(choice.hex) ? null : 'CANNOT_PATROL';
  if (choice.type === 'inspect') return whyNotInspect(context, choice.site);
  const block = findBlock(context.state, choice.player, choice.block);
  if (!block) return 'UNKNOWN_BLOCK';
  if (choice.type === 'split') return whyNotSplit(context, block);
  if (choice.type === 'decoy') return whyNotDecoy(context, block);
  return whyNotPickUp(context, block) ?? whyNotSteer(context, block, choice.course);
}

function addBlockChoices(context: Context, block: Block, choices: Choice[]): void {
  const { side: player, id } = block;
  if (block.place.kind === 'port') {
    const { port } = block.place;
    if (!whyNotOpen(context, port) && !whyNotSortie(context, port, id))
      choices.push({ type: 'sortie', player, port, block: id });
  }
  if (!isWithinReach(context, block)) return;
  for (const course of whyNotPickUp(context, block) ? [] : [null, ...newCourses(context, block)]) {
    if (!whyNotBonus(context, block, course)) choices.push({ type: 'activate', player, block: id, course });
  }
  if (!whyNotSplit(context, block)) choices.push({ type: 'split', player, block: id });
  if (!whyNotDecoy(context, block)) choices.push({ type: 'decoy', player, block: id });
}

/** Everything that the active side may start now. */
export function choicesOf(context: Context): Choice[] {
  const { state, pack } = context;
  const { side: player, area } = activationOf(context);
  const choices: Choice[] = [];
  for (const block of state.blocks[player]) addBlockChoices(context, block, choices);
  for (const port of area ? chartOf(context).portsIn[area] : []) {
    if (state.holders[port] !== player || harbourOf(state, port).ships.length === 0) continue;
    if (!whyNotOpen(context, port) && !whyNotSortie(context, port, null))
      choices.push({ type: 'sortie', player, port, block: null });
  }
  if (player === 'british') {
    for (const port of pack.ports.southCoast)
      if (!whyNotTransfer(context, port)) choices.push({ type: 'transfer', player, port });
    for (const hex of patrolHexes(context)) choices.push({ type: 'patrol', player, hex });
    for (const { id: site, marker } of state.sites) {
      if (marker === 'hidden' && !whyNotInspect(context, site)) choices.push({ type: 'inspect', player, site });
    }
  }
  if (!whyNotFinish(context)) choices.push({ type: 'done', player });
  return choices;
}
