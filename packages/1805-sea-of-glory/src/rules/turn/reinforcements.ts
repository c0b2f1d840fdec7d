import { defineRule, must } from '@age-of-sail/core/authoring';
import { blockWith, harbourOf, harbourWith, joined, NORTH_SEA, newBlock } from '../../model/blocks.js';
import { admiralIds, blockId, portId, shipIds } from '../../model/ids.js';
import type { Place, Ship } from '../../model/pieces.js';
import { inPort, offPort } from '../../model/places.js';
import type { Force } from '../../model/scenario.js';
import { sideSchema } from '../../model/terms.js';
import { dateOf } from '../../pack/calendar.js';
import { chartOf, nearestMajorPort } from '../../pack/waters.js';
import { recover } from '../admirals/replacement.js';
import { putBlock } from '../basics/placing.js';
import { OUTSIDE_ACTIVATION } from '../basics/steps.js';
import { type Context, decision, type Game, procedure } from '../builders.js';

const parts = defineRule({
  sections: ['5.4', '5.3', '24.1.2'],
  frames: {
    /** The turn's new ships and admirals enter play (5.4). */
    reinforcements: {},
    /** A frigate comes back from the turn track to a home dockyard (5.3). */
    frigateReturn: {
      /** The frigate. */
      block: blockId,
    },
  },
  decisions: {
    /** To which dockyard a frigate returns. */
    frigateReturn: { rule: '5.3' },
  },
  events: {
    /** A frigate came back into play. */
    frigateReturned: {
      rule: '5.3',
      /** Her dockyard; null for the Allies. */
      port: portId.nullable(),
    },
    /** Ships or admirals entered play. */
    reinforced: {
      /** The side. */
      side: sideSchema,
      /** The ships, manned or In Ordinary. */
      ships: shipIds,
      /** The admirals. */
      admirals: admiralIds,
    },
  },
  refusals: {
    /** A frigate returns to one of the home dockyards. */
    NOT_A_YARD: { rule: '5.3' },
  },
});

function placeOf({ place }: Force): Place {
  if (place.kind === 'zone') return offPort(place.port, place.station ?? 'loose');
  return place.kind === 'track' ? { kind: 'track', track: place.track, box: place.box } : place;
}

/** Puts a force in play. One meant for a port that has fallen goes to the nearest major port. */
export function placeForce(game: Game, force: Force): void {
  const { side, place, admirals } = force;
  const commission = (id: string): Ship => ({ id, condition: force.damaged.includes(id) ? 'damaged' : 'sound' });
  const company = { ships: force.ships.map(commission), prizes: [], admirals };
  if (place.kind !== 'port') {
    const bound = place.kind === 'track' ? must(place.landfalls[0]) : null;
    putBlock(game, blockWith(newBlock(force.block ?? NORTH_SEA, side, 'fleet', placeOf(force), company), { bound }));
    return;
  }
  const port = game.state.holders[place.port] === side ? place.port : nearestMajorPort(game, side, place);
  if (!port) return;
  const harbour = harbourOf(game.state, port);
  game.edit('harbours')[port] = harbourWith(harbour, {
    ...joined(harbour, company),
    ordinary: [...harbour.ordinary, ...force.ordinary.map(commission)],
  });
}

const yardsOf = (context: Context): string[] =>
  context.pack.ports.frigateYards.filter(
    (port) => context.state.holders[port] === 'british' && chartOf(context).find(port),
  );

/** Frigates come back, and new ships and admirals enter play. */
export const reinforcements = parts.with(
  procedure('reinforcements', {
    place: { ...OUTSIDE_ACTIVATION, before: ['crossings'], once: true },
    run(game) {
      const date = dateOf(game);
      const forces = game.state.scenario.forces.filter(({ turn }) => turn === date);
      for (const force of forces) {
        placeForce(game, force);
        const { side, admirals } = force;
        game.emit({ type: 'reinforced', rule: '5.4', side, ships: [...force.ships, ...force.ordinary], admirals });
      }
      recover(game);
      if (forces.length > 0) game.next({ kind: 'deployment', forces: forces.map(({ id }) => id), frigates: false });
    },
  }),
  decision('frigateReturn', {
    asks: ['frigateReturn'],
    takes: ['post'],
    place: { ...OUTSIDE_ACTIVATION, before: ['reinforcements'] },
    ask: (context, { block }) =>
      context.state.frigatesAway.some(({ id }) => id === block) && yardsOf(context).length > 0
        ? {
            player: 'british',
            kind: 'frigateReturn',
            secret: true,
          }
        : null,
    offers: (context, { block }, player) =>
      yardsOf(context).map((port) => ({ type: 'post', player, block, place: inPort(port) })),
    refuse: () => 'NOT_A_YARD',
    answer(game, { block }, { player, place }) {
      game.edit().frigatesAway = game.state.frigatesAway.filter(({ id }) => id !== block);
      putBlock(game, newBlock(block, player, 'frigate', place));
      const event = { type: 'frigateReturned', rule: '5.3', port: null } as const;
      game.tell(player, { ...event, port: place.kind === 'port' ? place.port : null }, event);
    },
  }),
);
