// Weather damage (§6.9).

import { idsOf, ofType, sumBy } from '@age-of-sail/core/authoring';
import { readGrid } from '../battle/grid.js';
import { harbourOf, isFleet } from '../blocks/blocks.js';
import { clearEmptyFleets, sink, strike } from '../blocks/losses.js';
import { afterHits, canFight, isSound, wrecksOf } from '../blocks/ships.js';
import { drawUnseen } from '../draw.js';
import { inPort, zoneOf } from '../map/places.js';
import type { Block, Company, Place, Ship } from '../pieces.js';
import { refusal } from '../refusals.js';
import { mastsOf } from '../search/intelligence.js';
import { type Side, sides, type WeatherKind } from '../terms.js';
import { type Context, done, type Frame, type Game, isClosed, type Order, sealed } from '../types.js';

const isIn = (context: Context, zones: readonly string[], place: Place): boolean =>
  zones.includes(zoneOf(context, place) ?? '');

/** A side's blocks that are out of port in some weather zones, those on the tracks included (§12.2). */
export const exposed = (context: Context, side: Side, zones: readonly string[]): Block[] =>
  context.state.blocks[side].filter(({ place }) => place.kind !== 'port' && isIn(context, zones, place));

/** Sinks wrecks, and leaves each side to place the hits on its other ships. Inshore doubles both (§6.8, §13.2). */
export function batter(game: Game, zones: readonly string[], weather: WeatherKind, severity: number): void {
  const { state, pack } = game;
  const hits: Frame<'weatherDamage'>['hits'][number][] = [];
  const foundered: string[] = [];
  const asked = new Set<Side>();
  const hit = (side: Side, company: Company, times: number): void => {
    const ships = company.ships.filter(canFight);
    const room = ships.length + ships.filter(isSound).length;
    // §6.9: all the ships count, unless a storm has tallied the wrecks apart or a hurricane has sunk them.
    const counted = weather === 'gale' ? mastsOf(company) : ships.length;
    const count = Math.min(room, times * readGrid(pack, counted, severity));
    if (count > 0) hits.push({ side, ships: idsOf(ships), count });
  };
  for (const block of sides.flatMap((side) => exposed(game, side, zones))) {
    asked.add(block.side);
    if (!isFleet(block)) continue;
    const times = block.place.kind === 'zone' && block.place.station === 'inshore' ? 2 : 1;
    const wrecks = wrecksOf(block);
    const inStorm = weather === 'storm' ? Math.min(wrecks.length, times * readGrid(pack, wrecks.length, severity)) : 0;
    const label = { label: 'a wreck that founders', rule: '6.9.2' };
    foundered.push(...(weather === 'hurricane' ? wrecks : drawUnseen(game, label, wrecks, inStorm)));
    hit(block.side, block, times);
  }
  for (const { id: port } of weather === 'hurricane' ? pack.ports.list : []) {
    const side = state.holders[port];
    if (!side || !isIn(game, zones, inPort(port))) continue;
    const harbour = harbourOf(state, port);
    asked.add(side);
    foundered.push(...wrecksOf(harbour), ...idsOf(harbour.ordinary));
    hit(side, harbour, 1);
  }
  sink(game, foundered, weather === 'hurricane' ? '6.8' : '6.9.2');
  clearEmptyFleets(game, 'lost', '7.1');
  game.next({ kind: 'weatherDamage', sides: sides.filter((side) => asked.has(side)), hits });
}

function mannedShips({ state }: Context, side: Side, ids: readonly string[]): Ship[] {
  const companies: Company[] = [...state.blocks[side], ...Object.values(state.harbours)];
  return (
    companies.find(({ ships }) => ships.some(({ id }) => id === ids[0]))?.ships.filter(({ id }) => ids.includes(id)) ??
    []
  );
}

/** The ships that may take the next hit, one fleet at a time. None is hit twice while another is undamaged (§6.9.1). */
function targetsOf(context: Context, frame: Frame<'weatherDamage'>, side: Side, picks: readonly Order[]): Ship[] {
  const placed = ofType(picks, 'suffer').map(({ ship }) => ship);
  const fleet = frame.hits.find(
    (it) => it.side === side && placed.filter((id) => it.ships.includes(id)).length < it.count,
  );
  const ships = fleet ? afterHits(mannedShips(context, side, fleet.ships), placed).filter(canFight) : [];
  return ships.some(isSound) ? ships.filter(({ id }) => !placed.includes(id)) : ships;
}

/** Both owners place their hits in secret. Each with any block there is asked, so the pause shows nothing. */
export const weatherDamage = sealed('weatherDamage', {
  takes: ['suffer', 'done'],
  ask(_context, frame, player, picks) {
    if (!frame.sides.includes(player) || isClosed(picks)) return null;
    const left = sumBy(frame.hits, (it) => (it.side === player ? it.count : 0)) - picks.length;
    const prompt =
      left > 0 ? `Choose a ship to take a weather hit. Hits left: ${left}.` : 'No weather hits are left to place.';
    return { kind: 'weatherDamage', rule: '6.9.1', prompt };
  },
  offers(context, frame, player, picks) {
    const targets = targetsOf(context, frame, player, picks);
    return targets.length > 0 ? targets.map(({ id }) => ({ type: 'suffer', player, ship: id })) : [done(player)];
  },
  refuse: (_context, _frame, { type }) => refusal(type === 'done' ? 'HITS_REMAIN' : 'CANNOT_SUFFER'),
  resolve(game, _frame, picksOf) {
    for (const side of sides) {
      const hits = ofType(picksOf(side), 'suffer').map(({ ship }) => ship);
      if (hits.length > 0) game.tell(side, { type: 'shipsHit', rule: '6.9.1', side, ships: strike(game, side, hits) });
    }
  },
});
