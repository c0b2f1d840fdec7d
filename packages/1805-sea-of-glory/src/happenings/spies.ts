import { idsOf } from '@age-of-sail/core/authoring';
import { dateOf } from '../administration/calendar.js';
import { spyOnProvisions } from '../administration/provisions.js';
import { blockOf, blocksAt, harbourOf } from '../blocks/blocks.js';
import { drawSome } from '../draw.js';
import { chartOf, inPort } from '../map/places.js';
import { showRaid } from '../objectives/raids.js';
import type { Place } from '../pieces.js';
import { refusal } from '../refusals.js';
import { contactsOf } from '../search/contacts.js';
import { enemyOf, type Side } from '../terms.js';
import { type Context, decision, type Game, type Order } from '../types.js';

type Errand = Order<'spy' | 'spyRaid' | 'spyProvisions'>;

/** French spies look into a British block or port; British ones into a port, or under a marker or chit. */
function errandsOf(context: Context, player: Side): Errand[] {
  const { state } = context;
  const ports = Object.values(chartOf(context).portsIn).flat();
  const places = ports.filter((port) => state.holders[port] === enemyOf(player)).map(inPort);
  if (player === 'allied') places.push(...contactsOf(state.blocks.british).map(({ place }) => place));
  const errands = places.map((place): Errand => ({ type: 'spy', player, place }));
  if (player === 'allied') return errands;
  for (const { id, marker } of state.sites)
    if (marker === 'hidden') errands.push({ type: 'spyRaid', player, site: id });
  const faceDown = new Set(state.provisions.filter(({ shown }) => !shown).map(({ port }) => port));
  for (const port of faceDown) errands.push({ type: 'spyProvisions', player, port });
  return errands;
}

function shipsIn(game: Game, owner: Side, place: Place): { ships: string[]; ordinary: string[] } {
  // Blocks that stand together are shuffled, so to point at one is to draw it by lot.
  const company =
    place.kind === 'port'
      ? [harbourOf(game.state, place.port)]
      : drawSome(
          game,
          { label: 'the block that is spied on', rule: '15.0' },
          idsOf(blocksAt(game.state, owner, place)),
          1,
        ).map((id) => blockOf(game.state, owner, id));
  return {
    ships: company.flatMap(({ ships, prizes }) => [...idsOf(ships), ...prizes]).sort(),
    ordinary: place.kind === 'port' ? idsOf(harbourOf(game.state, place.port).ordinary).sort() : [],
  };
}

/** The Spy Networks event (§15.0). Spies learn the ships' names, and so their nations and guns, but not their state. */
export const spies = decision('spies', {
  takes: ['spy', 'spyRaid', 'spyProvisions'],
  ask: (context, { side }) =>
    errandsOf(context, side).length > 0
      ? { player: side, kind: 'spies', rule: '15.0', prompt: 'Choose what your spies report on.' }
      : null,
  offers: (context, _frame, player) => errandsOf(context, player),
  refuse: () => refusal('NOTHING_TO_SPY'),
  answer(game, { side }, errand) {
    game.readSecret(enemyOf(side));
    if (errand.type === 'spyRaid') showRaid(game, errand.site, '15.0');
    else if (errand.type === 'spyProvisions') spyOnProvisions(game, errand.port);
    else {
      const { place } = errand;
      const found = shipsIn(game, enemyOf(side), place);
      const event = { type: 'spied', rule: '15.0', side, place, reveals: true } as const;
      game.edit('intelligence', side).spied = { date: dateOf(game), place, ...found };
      game.tell(side, { ...event, ...found }, { ...event, ships: null, ordinary: null });
    }
  },
});
