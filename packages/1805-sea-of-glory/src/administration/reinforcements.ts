import { must } from '@age-of-sail/core/authoring';
import { recover } from '../admirals/replacement.js';
import { harbourOf, joined, NORTH_SEA, newBlock } from '../blocks/blocks.js';
import { nearestMajorPort } from '../blocks/harbours.js';
import { putBlock } from '../blocks/placing.js';
import { chartOf, inPort, offPort } from '../map/places.js';
import type { Place, Ship } from '../pieces.js';
import { refusal } from '../refusals.js';
import type { Force } from '../scenarios/schema.js';
import { type Context, decision, type Game, procedure } from '../types.js';
import { dateOf } from './calendar.js';

function placeOf({ place }: Force): Place {
  if (place.kind === 'zone') return offPort(place.port, place.station ?? 'loose');
  return place.kind === 'track' ? { kind: 'track', track: place.track, box: place.box } : place;
}

/** Puts a force in play. One meant for a port that has fallen goes to the nearest major port. */
export function enlist(game: Game, force: Force): void {
  const { side, place, admirals } = force;
  const commission = (id: string): Ship => ({ id, condition: force.damaged.includes(id) ? 'damaged' : 'sound' });
  const company = { ships: force.ships.map(commission), prizes: [], admirals };
  if (place.kind !== 'port') {
    const bound = place.kind === 'track' ? must(place.landfalls[0]) : null;
    putBlock(game, { ...newBlock(force.block ?? NORTH_SEA, side, 'fleet', placeOf(force), company), bound });
    return;
  }
  const port = game.state.holders[place.port] === side ? place.port : nearestMajorPort(game, side, place);
  if (!port) return;
  const harbour = harbourOf(game.state, port);
  game.edit('harbours')[port] = {
    ...joined(harbour, company),
    ordinary: [...harbour.ordinary, ...force.ordinary.map(commission)],
  };
}

/** The turn's new ships and admirals enter play (§5.4). */
export const reinforcements = procedure('reinforcements', (game) => {
  const date = dateOf(game);
  const forces = game.state.scenario.forces.filter(({ turn }) => turn === date);
  for (const force of forces) {
    enlist(game, force);
    const { side, admirals } = force;
    game.emit({ type: 'reinforced', rule: '5.4', side, ships: [...force.ships, ...force.ordinary], admirals });
  }
  recover(game);
  if (forces.length > 0) game.next({ kind: 'deployment', forces: forces.map(({ id }) => id), frigates: false });
});

const yardsOf = (context: Context): string[] =>
  context.pack.ports.frigateYards.filter(
    (port) => context.state.holders[port] === 'british' && chartOf(context).find(port),
  );

/** A frigate comes back from the turn track to a home dockyard (§5.3). */
export const frigateReturn = decision('frigateReturn', {
  takes: ['post'],
  ask: (context, { block }) =>
    context.state.frigatesAway.some(({ id }) => id === block) && yardsOf(context).length > 0
      ? {
          player: 'british',
          kind: 'frigateReturn',
          rule: '5.3',
          prompt: 'Choose the port to which the frigate returns.',
          secret: true,
        }
      : null,
  offers: (context, { block }, player) =>
    yardsOf(context).map((port) => ({ type: 'post', player, block, place: inPort(port) })),
  refuse: () => refusal('NOT_A_YARD'),
  answer(game, { block }, { player, place }) {
    game.edit().frigatesAway = game.state.frigatesAway.filter(({ id }) => id !== block);
    putBlock(game, newBlock(block, player, 'frigate', place));
    const event = { type: 'frigateReturned', rule: '5.3', port: null } as const;
    game.tell(player, { ...event, port: place.kind === 'port' ? place.port : null }, event);
  },
});
