import { defineRule, idsOf } from '@age-of-sail/core/authoring';
import { blockOf, blocksAt, harbourOf } from '../../model/blocks.js';
import { contactsOf } from '../../model/contacts.js';
import { portId, shipIds } from '../../model/ids.js';
import { type Place, placeSchema } from '../../model/pieces.js';
import { inPort } from '../../model/places.js';
import { destinationSchema, enemyOf, type Side, sideSchema } from '../../model/terms.js';
import { dateOf } from '../../pack/calendar.js';
import { chartOf } from '../../pack/waters.js';
import { drawSome } from '../basics/secrecy.js';
import { OUTSIDE_ACTIVATION } from '../basics/steps.js';
import { type Action, type Context, decision, type Game } from '../builders.js';
import { showRaid } from '../objectives/raid-markers.js';
import { spyOnProvisions } from '../supply/provisions.js';

const parts = defineRule({
  sections: ['15.0'],
  frames: {
    /**
     * The Spy Networks event (15.0). Spies learn the ships' names, and so their nations and guns, but not their state.
     */
    spies: {
      /** Whose spies they are. */
      side: sideSchema,
    },
  },
  decisions: {
    /** What the spies report on. */
    spies: {},
  },
  actions: {
    /** Has spies report on an enemy block or port. */
    spy: {
      /** The port, or where the block stands. */
      place: placeSchema,
    },
    /** Has spies turn over a Raided? marker. */
    spyRaid: {
      rule: '22.2',
      /** The raid or invasion site: a port or a hex (22.1). */
      site: destinationSchema,
    },
    /** Has spies turn over a provisions chit. */
    spyProvisions: {
      /** The port. */
      port: portId,
    },
  },
  events: {
    /** Spies reported; only their side sees on which ships. */
    spied: {
      /** Whose spies they are. */
      side: sideSchema,
      /** What they looked into. */
      place: placeSchema,
      /** The manned ships and prizes; null for the enemy. */
      ships: shipIds.nullable(),
      /** The ships In Ordinary; null for the enemy. */
      ordinary: shipIds.nullable(),
    },
  },
  refusals: {
    /** Your spies have nothing to report on there. */
    NOTHING_TO_SPY: {},
  },
  rolls: {
    /** Which of the blocks in one place the spies look into. */
    spiedBlock: {},
  },
});

type Errand = Action<'spy' | 'spyRaid' | 'spyProvisions'>;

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
      : drawSome(game, { id: 'spiedBlock' }, idsOf(blocksAt(game.state, owner, place)), 1).map((id) =>
          blockOf(game.state, owner, id),
        );
  return {
    ships: company.flatMap(({ ships, prizes }) => [...idsOf(ships), ...prizes]).sort(),
    ordinary: place.kind === 'port' ? idsOf(harbourOf(game.state, place.port).ordinary).sort() : [],
  };
}

/** The Spy Networks event. */
export const spies = parts.with(
  decision('spies', {
    asks: ['spies'],
    takes: ['spy', 'spyRaid', 'spyProvisions'],
    place: { ...OUTSIDE_ACTIVATION, before: ['passInitiative'] },
    ask: (context, { side }) => (errandsOf(context, side).length > 0 ? { player: side, kind: 'spies' } : null),
    offers: (context, _frame, player) => errandsOf(context, player),
    refuse: () => 'NOTHING_TO_SPY',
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
  }),
);
