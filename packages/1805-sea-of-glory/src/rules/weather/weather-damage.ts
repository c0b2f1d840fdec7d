import { defineRule, idsOf, ofType, sumBy, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { harbourOf, isFleet } from '../../model/blocks.js';
import { shipId, shipIds } from '../../model/ids.js';
import type { Block, Company, Harbour, Place, Ship } from '../../model/pieces.js';
import { inPort } from '../../model/places.js';
import { afterHits, canFight, isSound, mastsOf, wrecksOf } from '../../model/ships.js';
import { countSchema, SIDES, type Side, sideSchema } from '../../model/terms.js';
import { zoneOf } from '../../pack/waters.js';
import { readGrid } from '../basics/grid.js';
import { drawUnseen } from '../basics/secrecy.js';
import { done, isClosed, OUTSIDE_ACTIVATION } from '../basics/steps.js';
import { clearEmptyFleets, damageShips, sink } from '../blocks/losses.js';
import { type Action, type Context, type Frame, type Game, sealed } from '../builders.js';

const parts = defineRule({
  sections: ['6.9.1', '6.9', '6.9.2', '12.2'],
  frames: {
    /** Both owners place their hits in secret. Each with any block there is asked, so the pause shows nothing. */
    weatherDamage: {
      /** The sides that have anything in the weather. */
      sides: z.array(sideSchema).max(2),
      /** Each fleet or harbour that takes hits. */
      hits: z
        .array(
          z.strictObject({
            /** Whose it is. */
            side: sideSchema,
            /** Its ships that can take a hit. */
            ships: shipIds,
            /** How many hits it takes. */
            count: wholeSchema(1, 800),
          }),
        )
        .max(200),
    },
  },
  decisions: {
    /** Which ship takes the next weather hit. `done` follows the last. */
    weatherDamage: {
      /** How many hits have yet to be placed. */
      left: countSchema,
    },
  },
  actions: {
    /** Puts a weather hit on a ship. */
    suffer: {
      /** The ship. */
      ship: shipId,
    },
  },
  refusals: {
    /** Place all the weather hits first. */
    HITS_REMAIN: {},
    /** This hit cannot go on that ship. */
    CANNOT_SUFFER: {},
  },
  rolls: {
    /** Which wreck sinks in a storm. */
    founderingWreck: { rule: '6.9.2' },
  },
});

const isIn = (context: Context, zones: readonly string[], place: Place): boolean =>
  zones.includes(zoneOf(context, place) ?? '');

/** A side's blocks that are out of port in some weather zones, those on the tracks included (12.2). */
export const exposed = (context: Context, side: Side, zones: readonly string[]): Block[] =>
  context.state.blocks[side].filter(({ place }) => place.kind !== 'port' && isIn(context, zones, place));

/** Weather that has struck. */
export type Blow = Omit<Frame<'afterWeather'>, 'kind'>;

/** Inshore doubles both the hits and the wrecks that founder (6.8, 13.2). */
const timesAt = ({ place }: Block): number => (place.kind === 'zone' && place.station === 'inshore' ? 2 : 1);

/** The harbours that weather reaches, each with its holder. Only a hurricane reaches any (6.8). */
function harboursStruck(context: Context, { zones, weather }: Blow): (readonly [Side, Harbour])[] {
  const { state, pack } = context;
  return (weather === 'hurricane' ? pack.ports.list : []).flatMap(({ id: port }) => {
    const side = state.holders[port];
    return side && isIn(context, zones, inPort(port)) ? [[side, harbourOf(state, port)] as const] : [];
  });
}

/** The hits that each fleet and harbour must take, and the sides that are asked to place theirs (6.9). */
export function weatherHits(context: Context, blow: Blow): Frame<'weatherDamage'> {
  const hits: Frame<'weatherDamage'>['hits'][number][] = [];
  const asked = new Set<Side>();
  const hit = (side: Side, company: Company, times: number): void => {
    const ships = company.ships.filter(canFight);
    const room = ships.length + ships.filter(isSound).length;
    // All the ships count, unless a storm has tallied the wrecks apart or a hurricane has sunk them (6.9).
    const struck = blow.weather === 'gale' ? mastsOf(company) : ships.length;
    const count = Math.min(room, times * readGrid(context.pack, struck, blow.severity));
    asked.add(side);
    if (count > 0) hits.push({ side, ships: idsOf(ships), count });
  };
  for (const side of SIDES) for (const block of exposed(context, side, blow.zones)) hit(side, block, timesAt(block));
  for (const [side, harbour] of harboursStruck(context, blow)) hit(side, harbour, 1);
  return { kind: 'weatherDamage', sides: SIDES.filter((side) => asked.has(side)), hits };
}

/** Sinks wrecks, and leaves each side to place the hits on its other ships. */
export function dealWeatherDamage(game: Game, blow: Blow): void {
  const { zones, weather, severity } = blow;
  const toPlace = weatherHits(game, blow);
  const foundered: string[] = [];
  for (const block of SIDES.flatMap((side) => exposed(game, side, zones)).filter(isFleet)) {
    const wrecks = wrecksOf(block);
    const inStorm =
      weather === 'storm' ? Math.min(wrecks.length, timesAt(block) * readGrid(game.pack, wrecks.length, severity)) : 0;
    foundered.push(
      ...(weather === 'hurricane' ? wrecks : drawUnseen(game, { id: 'founderingWreck' }, wrecks, inStorm)),
    );
  }
  for (const [, harbour] of harboursStruck(game, blow))
    foundered.push(...wrecksOf(harbour), ...idsOf(harbour.ordinary));
  sink(game, foundered, weather === 'hurricane' ? '6.8' : '6.9.2');
  clearEmptyFleets(game, 'lost', '7.1');
  game.next(toPlace);
}

function mannedShips({ state }: Context, side: Side, ids: readonly string[]): Ship[] {
  const companies: Company[] = [...state.blocks[side], ...Object.values(state.harbours)];
  return (
    companies.find(({ ships }) => ships.some(({ id }) => id === ids[0]))?.ships.filter(({ id }) => ids.includes(id)) ??
    []
  );
}

/** The ships that may take the next hit, one fleet at a time. None is hit twice while another is undamaged (6.9.1). */
function targetsOf(context: Context, frame: Frame<'weatherDamage'>, side: Side, picks: readonly Action[]): Ship[] {
  const placed = ofType(picks, 'suffer').map(({ ship }) => ship);
  const fleet = frame.hits.find(
    (it) => it.side === side && placed.filter((id) => it.ships.includes(id)).length < it.count,
  );
  const ships = fleet ? afterHits(mannedShips(context, side, fleet.ships), placed).filter(canFight) : [];
  return ships.some(isSound) ? ships.filter(({ id }) => !placed.includes(id)) : ships;
}

/** Weather damages ships, and sinks wrecks. */
export const weatherDamage = parts.with(
  sealed('weatherDamage', {
    asks: ['weatherDamage'],
    takes: ['suffer', 'done'],
    place: { ...OUTSIDE_ACTIVATION, before: ['afterWeather'] },
    ask(_context, frame, player, picks) {
      if (!frame.sides.includes(player) || isClosed(picks)) return null;
      const left = sumBy(frame.hits, (it) => (it.side === player ? it.count : 0)) - picks.length;
      return { kind: 'weatherDamage', params: { left } };
    },
    offers(context, frame, player, picks) {
      const targets = targetsOf(context, frame, player, picks);
      return targets.length > 0 ? targets.map(({ id }) => ({ type: 'suffer', player, ship: id })) : [done(player)];
    },
    refuse: (_context, _frame, { type }) => (type === 'done' ? 'HITS_REMAIN' : 'CANNOT_SUFFER'),
    resolve(game, _frame, picksOf) {
      for (const side of SIDES) {
        const hits = ofType(picksOf(side), 'suffer').map(({ ship }) => ship);
        if (hits.length > 0)
          game.tell(side, { type: 'shipsHit', rule: '6.9.1', side, ships: damageShips(game, side, hits) });
      }
    },
  }),
);
