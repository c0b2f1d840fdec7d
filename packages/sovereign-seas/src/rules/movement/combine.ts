import { defineRule, must } from '@age-of-sail/core/authoring';
import { areaId, squadronId } from '../../model/ids.js';
import { squadronAt, squadronOf } from '../../model/look-ups.js';
import type { Side } from '../../model/nations.js';
import { countSchema, markerFields, type Squadron } from '../../model/pieces.js';
import { type Components, componentsOf } from '../../pack/components.js';
import { seniorRating } from '../basics/command.js';
import { mergeSightings } from '../basics/sightings.js';
import { changeSquadron, removeMarker } from '../basics/squadrons.js';
import type { Context, Game } from '../builders.js';

/** Where two squadrons combine under equal leaders, the one that stays in play and leads the line (6.1). */
export const keepSchema = squadronId.optional();

const parts = defineRule({
  sections: ['6.1'],
  events: {
    /** Two markers become one. */
    combined: {
      ...markerFields,
      /** The number of the marker that was there first, which the two now share. */
      into: countSchema,
      /** The area in which they combine. */
      area: areaId,
    },
  },
  refusals: {
    /** `keep` is missing where the leaders are equal, or given where they are not. */
    CHOOSE_SURVIVOR: {},
  },
});

/** A squadron with ships always outranks a decoy. */
const rank = (components: Components, { ships }: Squadron): number =>
  ships.length === 0 ? -1 : seniorRating(components, ships);

/** The two squadrons between which the owner chooses if one ends in an area, where their leaders are equal; or none. */
export function equalsAt({ state, pack }: Context, side: Side, arriving: Squadron, area: string): string[] {
  const components = componentsOf(pack);
  const friend = squadronAt(state, side, area, arriving.id);
  return friend && rank(components, friend) === rank(components, arriving) ? [friend.id, arriving.id] : [];
}

/** An action that ends a move in an area: as it is, or once for each squadron that may be kept. */
export function withKeep<Plain extends object>(
  context: Context,
  side: Side,
  arriving: Squadron,
  area: string,
  action: Plain,
): (Plain & { keep?: string })[] {
  const equals = equalsAt(context, side, arriving, area);
  return equals.length === 0 ? [action] : equals.map((keep) => ({ ...action, keep }));
}

/**
 * Combines a squadron with any friend at sea where it has ended. The senior leader's ships head the line, and an
 * On Station marker goes with the squadron that is absorbed (11.A1).
 */
export function combineAtSea(game: Game, side: Side, id: string, keep: string | null): void {
  const components = componentsOf(game.pack);
  const arriving = squadronOf(game.state, side, id);
  const area = must(arriving.area);
  const friend = squadronAt(game.state, side, area, id);
  if (!friend) return;
  const lead = rank(components, arriving) - rank(components, friend) || (keep === id ? 1 : -1);
  const [senior, junior] = lead > 0 ? [arriving, friend] : [friend, arriving];
  removeMarker(game, side, junior.id);
  changeSquadron(game, side, senior.id, {
    ships: [...senior.ships, ...junior.ships],
    // Always the number that was there first, or the opponent would learn which had the better leader.
    token: friend.token,
    voyages: Math.max(friend.voyages, arriving.voyages),
  });
  mergeSightings(game, side, arriving.token, friend.token);
  game.emit({ type: 'combined', rule: '6.1', side, token: arriving.token, into: friend.token, area });
}

/** Friendly squadrons that end at sea in one area become one. */
export const combine = parts.with();
