import { defineRule } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { blocksAt, harbourOf } from '../../model/blocks.js';
import type { Block } from '../../model/pieces.js';
import { inPort, isOff } from '../../model/places.js';
import { destinationSchema } from '../../model/terms.js';
import { siteOf } from '../../pack/components.js';
import { chartOf } from '../../pack/waters.js';
import { activationOf, isActive } from '../basics/active-blocks.js';
import { readBothSecrets } from '../basics/secrecy.js';
import { hasLookout } from '../blockade/masts.js';
import type { Cause, Context, Game } from '../builders.js';
import { siteIndex, sitesIn, takeObjective } from './objective-chits.js';

const parts = defineRule({
  sections: ['22.2'],
  actions: {
    /** Turns over a Raided? marker. During a `move`, it is offered only with a bonus move. */
    inspect: {
      /** The raid or invasion site: a port or a hex (22.1). */
      site: destinationSchema,
    },
  },
  events: {
    /** A Raided? marker was turned over. */
    raidShown: {
      /** The raid or invasion site: a port or a hex (22.1). */
      site: destinationSchema,
      /** Whether a raid there had succeeded. */
      success: z.boolean(),
    },
  },
  refusals: {
    /** There is no Raided? marker there that you are placed to turn over. */
    NO_WITNESS: {},
  },
});

/** Turns a marker over. A failure is removed; a success stays, and wins the area's objectives (22.2). */
export function showRaid(game: Game, site: string, rule: string): void {
  game.readSecret('allied');
  const marked = game.edit('sites', siteIndex(game, site));
  marked.marker = marked.raided ? 'shown' : 'none';
  game.emit({ type: 'raidShown', rule, site, success: marked.raided, reveals: true });
  const { area } = siteOf(game.pack, site);
  if (!marked.raided || !area) return;
  takeObjective(game, area, 'napoleon');
  const shown = sitesIn(game, area).filter(({ marker }) => marker === 'shown');
  if (shown.length >= game.pack.objectives.raidsForPitt) takeObjective(game, area, 'pitt');
}

/** Why the British may not turn a marker over: it takes a witness, but in the North Sea only an Atlantic wind. */
export function whyNotInspect(context: Context, site: string): Cause | null {
  const { state } = context;
  const { side, area, ashore } = activationOf(context);
  const hex = chartOf(context).find(site);
  if (side !== 'british' || !hex || state.sites[siteIndex(context, site)]?.marker !== 'hidden') return 'NO_WITNESS';
  const isInPort = hasLookout(state, side, site) || blocksAt(state, side, inPort(site)).length > 0;
  if (hex.area === area && (hex.id === site || isInPort)) return null;
  // A bonus chit activates no port, but what has come in with it is still active (6.4).
  if (isInPort) {
    const { ships, ordinary } = harbourOf(state, site);
    const present = [...ships, ...ordinary, ...blocksAt(state, side, inPort(site))];
    if (present.some(({ id }) => ashore.includes(id))) return null;
  }
  // Masts are counted before a block moves, so one that has just sailed in has seen nothing yet (13.5).
  const isWitness = (block: Block): boolean =>
    isOff(block.place, site) && isActive(context, block) && block.move?.stationary !== false && !block.move?.stepped;
  return state.blocks.british.some(isWitness) ? null : 'NO_WITNESS';
}

/** Turns over the last markers, as the game ends (23.1). */
export function showAllRaids(game: Game): void {
  readBothSecrets(game);
  for (const { id, marker } of game.state.sites) if (marker === 'hidden') showRaid(game, id, '23.1');
}

/** A Raided? marker hides the result of a raid until the British are placed to look. */
export const raidMarkers = parts.with();
