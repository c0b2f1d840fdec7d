// 6.1: friendly squadrons that end at sea in one area become one.
import { must } from '@age-of-sail/core/authoring';
import { seniorRating } from '../forces/command.js';
import type { Squadron } from '../forces/schema.js';
import type { Side } from '../nations.js';
import { type Components, componentsOf } from '../pack/components.js';
import { addToReserve, alter, removeMarker, squadronAt, squadronOf } from '../table.js';
import type { Play, Position } from '../types.js';

/** A squadron with ships always outranks a decoy. */
const rank = (box: Components, { ships }: Squadron): number => (ships.length === 0 ? -1 : seniorRating(box, ships));

/** The two squadrons between which the owner chooses if one ends in an area, where their leaders are equal; or none. */
export function equalsAt({ state, pack }: Position, side: Side, arriving: Squadron, area: string): string[] {
  const box = componentsOf(pack);
  const friend = squadronAt(state, side, area, arriving.id);
  return friend && rank(box, friend) === rank(box, arriving) ? [friend.id, arriving.id] : [];
}

/** An order to end in an area: as it is, or once for each squadron that may be kept. */
export function withKeep<Plain extends object>(
  position: Position,
  side: Side,
  arriving: Squadron,
  area: string,
  order: Plain,
): (Plain & { keep?: string })[] {
  const equals = equalsAt(position, side, arriving, area);
  return equals.length === 0 ? [order] : equals.map((keep) => ({ ...order, keep }));
}

/**
 * Combines a squadron with any friend at sea where it has ended. The senior leader's ships head the line, and an
 * On Station marker goes with the squadron that is absorbed (11.A1).
 */
export function combine(game: Play, side: Side, id: string, keep: string | null): void {
  const box = componentsOf(game.pack);
  const arriving = squadronOf(game.state, side, id);
  const area = must(arriving.area);
  const friend = squadronAt(game.state, side, area, id);
  if (!friend) return;
  const lead = rank(box, arriving) - rank(box, friend) || (keep === id ? 1 : -1);
  const [senior, junior] = lead > 0 ? [arriving, friend] : [friend, arriving];
  removeMarker(game, side, junior.id);
  alter(game, side, senior.id, {
    ships: [...senior.ships, ...junior.ships],
    // Always the number that was there first, or the opponent would learn which had the better leader.
    token: friend.token,
    voyages: Math.max(friend.voyages, arriving.voyages),
  });
  game.emit({ type: 'combined', rule: '6.1', side, token: arriving.token, into: friend.token, area });
}

/** A squadron that had to make for a full port gives up its marker, and its ships join the reserve (6.21). */
export function disbandIfCrowded(game: Play, side: Side, id: string): void {
  const { port, ships, token } = squadronOf(game.state, side, id);
  const hosted = game.state.forces[side].squadrons.filter((it) => it.port === port && it.ships.length > 0);
  if (port === null || ships.length === 0 || hosted.length <= componentsOf(game.pack).port(port).rating) return;
  removeMarker(game, side, id);
  addToReserve(game, side, ships, port);
  game.emit({ type: 'disbanded', rule: '6.21', side, token, port, reveals: true });
}
