import { defineRule, memo, must } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { harbourOf, harbourWith, newBlock } from '../../model/blocks.js';
import { blockId, portId, shipId, shipIds } from '../../model/ids.js';
import type { Ship } from '../../model/pieces.js';
import { inPort } from '../../model/places.js';
import { isDamaged } from '../../model/ships.js';
import { countSchema, SIDES } from '../../model/terms.js';
import { componentsOf, harboursIn } from '../../pack/components.js';
import type { Pack } from '../../pack/schema.js';
import { editBlock, putBlock } from '../basics/placing.js';
import { done, isClosed, OUTSIDE_ACTIVATION } from '../basics/steps.js';
import { type Action, type Cause, type Game, type State, sealed } from '../builders.js';
import { administrable, berthOf, stepEnds, whyNotMan, whyNotRepair, type Yard, yardOf } from './dockyards.js';

const parts = defineRule({
  sections: ['5.2'],
  frames: {
    /** Both sides at once, in secret and in any order, man and repair ships and make convoys ready (5.2). */
    outfit: {},
  },
  decisions: {
    /**
     * How a side spends its manpower and uses its dockyards. Both sides answer at once, with picks in any order and
     * then `done`.
     */
    outfit: {},
  },
  actions: {
    /** Brings a ship out of Ordinary. */
    man: {
      rule: '5.2.1',
      /** The ship. */
      ship: shipId,
    },
    /** Repairs a ship, in a dockyard or by Cornwallis's ability. */
    repair: {
      rule: '5.2.3',
      /** The ship. */
      ship: shipId,
      /** Whether Cornwallis repairs her, which takes no dock (8.6). */
      administrator: z.boolean(),
    },
    /** Advances an Expedition or the Transport one space; the last names its port. */
    prepare: {
      rule: '5.2.1',
      /** The Expedition or the Transport. */
      block: blockId,
      /** Where it is placed, on the step that makes it ready; null before. */
      port: portId.nullable(),
    },
  },
  events: {
    /** A side manned and repaired ships. */
    outfitted: {
      /** The ships that left Ordinary. */
      manned: shipIds,
      /** The ships that were repaired. */
      repaired: shipIds,
    },
    /** An Expedition or the Transport advanced. */
    convoyPrepared: {
      rule: '5.2.1',
      /** The Expedition or the Transport. */
      block: blockId,
      /** The space that it has reached. */
      step: countSchema,
      /** Whether it has gone to its port. */
      ready: z.boolean(),
    },
  },
  refusals: {
    /** Only one of your ships In Ordinary can be manned. */
    NOT_IN_ORDINARY: { rule: '5.2.1' },
    /** Name a permitted port for the step that makes a convoy ready, and for no other. */
    WRONG_ASSEMBLY_PORT: { rule: '5.2.1' },
  },
});

type Work = Action<'man' | 'repair' | 'prepare' | 'done'>;

const portsWithWork = memo((pack: Pack) =>
  memo((harbours: State['harbours']) =>
    harboursIn(pack, harbours).filter(([, { ships, ordinary }]) => ordinary.length > 0 || ships.some(isDamaged)),
  ),
);

function offersOf(yard: Yard): Work[] {
  const { context, side: player } = yard;
  const { state } = context;
  const offers: Work[] = [];
  const offerRepair = (port: string, ship: Ship): void => {
    if (isDamaged(ship) && !whyNotRepair(yard, port, ship))
      offers.push({ type: 'repair', player, ship: ship.id, administrator: false });
  };
  for (const [port, { ships, ordinary }] of portsWithWork(context.pack)(state.harbours)) {
    if (state.holders[port] !== player) continue;
    for (const ship of ships) offerRepair(port, ship);
    for (const ship of ordinary) {
      offerRepair(port, ship);
      if (!whyNotMan(yard, port, ship.id)) offers.push({ type: 'man', player, ship: ship.id });
    }
  }
  for (const { id } of administrable(yard)) offers.push({ type: 'repair', player, ship: id, administrator: true });
  for (const { id } of state.convoys) {
    const ends = stepEnds(yard, id);
    if (typeof ends !== 'string') for (const port of ends) offers.push({ type: 'prepare', player, block: id, port });
  }
  offers.push(done(player));
  return offers;
}

function whyNot(yard: Yard, work: Work): Cause | null {
  if (work.type === 'done') return null;
  if (work.type === 'prepare') {
    const ends = stepEnds(yard, work.block);
    return typeof ends === 'string' ? ends : 'WRONG_ASSEMBLY_PORT';
  }
  if (work.type === 'repair' && work.administrator) return 'NO_ADMINISTRATOR';
  const port = berthOf(yard.context, yard.side, work.ship);
  if (!port) return work.type === 'man' ? 'NOT_IN_ORDINARY' : 'NOT_DAMAGED';
  const { ships, ordinary } = harbourOf(yard.context.state, port);
  if (work.type === 'repair')
    return whyNotRepair(yard, port, must([...ships, ...ordinary].find(({ id }) => id === work.ship)));
  return ordinary.some(({ id }) => id === work.ship) ? whyNotMan(yard, port, work.ship) : 'NOT_IN_ORDINARY';
}

function fitOut(game: Game, { side, manned, repairs }: Yard): void {
  const repaired = repairs.map(({ ship }) => ship);
  if (manned.length + repaired.length === 0) return;
  const mended = (ship: Ship): Ship => (repaired.includes(ship.id) ? { id: ship.id, condition: 'sound' } : ship);
  for (const port of new Set([...manned, ...repaired].flatMap((id) => berthOf(game, side, id) ?? []))) {
    const harbour = harbourOf(game.state, port);
    game.edit('harbours')[port] = harbourWith(harbour, {
      ships: [...harbour.ships, ...harbour.ordinary.filter(({ id }) => manned.includes(id))].map(mended),
      ordinary: harbour.ordinary.filter(({ id }) => !manned.includes(id)).map(mended),
    });
  }
  const afloat = game.state.blocks[side].find(({ ships }) => ships.some(({ id }) => repaired.includes(id)));
  if (afloat) editBlock(game, afloat).ships = afloat.ships.map(mended);
  game.edit().firstToMan = game.state.firstToMan.filter((id) => !manned.includes(id));
  game.tell(side, { type: 'outfitted', rule: '5.2', manned, repaired });
}

function prepare(game: Game, { side, steps }: Yard): void {
  for (const { id, step: from } of game.state.convoys) {
    const taken = steps.filter(({ block }) => block === id);
    if (taken.length === 0) continue;
    const step = from + taken.length;
    const port = taken.at(-1)?.port;
    game.edit().convoys = game.state.convoys.flatMap((it) => (it.id !== id ? it : port ? [] : { id, step }));
    if (port) putBlock(game, newBlock(id, side, must(componentsOf(game.pack).blocks.get(id)).kind, inPort(port)));
    game.emit({ type: 'convoyPrepared', rule: '5.2.1', block: id, step, ready: Boolean(port) });
  }
}

/** Manpower and repairs. */
export const outfit = parts.with(
  sealed('outfit', {
    asks: ['outfit'],
    takes: ['man', 'repair', 'prepare', 'done'],
    place: { ...OUTSIDE_ACTIVATION, before: ['reinforcements'], once: true },
    ask: (_context, _frame, _player, picks) => (isClosed(picks) ? null : { kind: 'outfit' }),
    offers: (context, _frame, player, picks) => offersOf(yardOf(context, player, picks)),
    refuse: (context, _frame, work, picks) => whyNot(yardOf(context, work.player, picks), work),
    resolve(game, _frame, picksOf) {
      for (const yard of SIDES.map((side) => yardOf(game, side, picksOf(side)))) {
        fitOut(game, yard);
        prepare(game, yard);
      }
      game.edit('manpower').surge = { british: 0, french: 0, spanish: 0 };
    },
  }),
);
