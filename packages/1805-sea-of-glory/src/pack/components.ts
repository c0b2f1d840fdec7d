import { byId, idsOf, memo, must, sumBy } from '@age-of-sail/core/authoring';
import type { Harbour, Ship } from '../model/pieces.js';
import { canFight, isSound } from '../model/ships.js';
import { type Nation, type Side, sideOf } from '../model/terms.js';
import type { Pack } from './schema.js';

/** A port as printed. */
export type Port = Pack['ports']['list'][number];
/** An admiral's counter. */
export type Admiral = Pack['admirals']['list'][number];
/** A raid or invasion site as printed. */
export type Site = Pack['sites']['list'][number];
/** A ship's counter: her name, and the ratings of her class. */
export type Counter = Omit<Pack['ships']['classes'][number], 'id'> & {
  readonly id: string;
  readonly name: string;
  readonly nation: Nation;
  readonly guns: number;
};

/** The pack's lists by id. */
export const componentsOf = memo((pack: Pack) => {
  const classes = byId(pack.ships.classes);
  return {
    ships: byId<Counter>(pack.ships.list.map((ship) => ({ ...must(classes.get(ship.class)), ...ship }))),
    admirals: byId(pack.admirals.list),
    ports: byId(pack.ports.list),
    blocks: byId(pack.blocks.list),
    chits: byId(pack.chits.list),
    winds: byId(pack.winds.list),
    zones: byId(pack.chart.zones),
    sites: byId(pack.sites.list),
    orders: byId(pack.admiralty.list),
    markers: byId(pack.conseil.markers),
  };
});

/** A ship's counter. */
export const counterOf = (pack: Pack, id: string): Counter => must(componentsOf(pack).ships.get(id), 'A ship');
/** An admiral's counter. */
export const admiralOf = (pack: Pack, id: string): Admiral => must(componentsOf(pack).admirals.get(id), 'An admiral');
/** A port as printed. */
export const portOf = (pack: Pack, id: string): Port => must(componentsOf(pack).ports.get(id), 'A port');
/** A site as printed. */
export const siteOf = (pack: Pack, id: string): Site => must(componentsOf(pack).sites.get(id), 'A site');
/** An Admiralty event as printed. */
export const orderOf = (pack: Pack, id: string): Pack['admiralty']['list'][number] =>
  must(componentsOf(pack).orders.get(id), 'An Admiralty event');
/** An activation chit. */
export const chitOf = (pack: Pack, id: string): Pack['chits']['list'][number] =>
  must(componentsOf(pack).chits.get(id), 'A chit');

/** The ratings on the side of her counter that is face up. */
export function faceOf(pack: Pack, ship: Ship): { readonly attack: number; readonly defence: number } {
  return counterOf(pack, ship.id)[isSound(ship) ? 'sound' : 'damaged'];
}

/** The sum of the attack values. A wreck adds nothing (17.9). */
export const firepowerOf = (pack: Pack, ships: readonly Ship[]): number =>
  sumBy(ships, (ship) => (canFight(ship) ? faceOf(pack, ship).attack : 0));

/** How many of the ships belong to a navy. */
export const countOfNation = (pack: Pack, ships: readonly Ship[], nation: Nation): number =>
  ships.filter((ship) => counterOf(pack, ship.id).nation === nation).length;

/** Every port with what lies in it, in the pack's order: that of a save's keys means nothing. */
export function harboursIn(pack: Pack, harbours: Readonly<Record<string, Harbour>>): [string, Harbour][] {
  const all: [string, Harbour][] = [];
  for (const { id } of pack.ports.list) {
    const harbour = harbours[id];
    if (harbour) all.push([id, harbour]);
  }
  return all;
}

/** The ids of each side's ships, admirals and fleet blocks. */
export const rostersOf = memo((pack: Pack) => {
  const of = (side: Side) => ({
    ships: new Set(idsOf(pack.ships.list.filter(({ nation }) => sideOf(nation) === side))),
    admirals: new Set(idsOf(pack.admirals.list.filter(({ nation }) => sideOf(nation) === side))),
    fleets: new Set(idsOf(pack.blocks.list.filter((block) => block.side === side && block.kind === 'fleet'))),
  });
  return { british: of('british'), allied: of('allied') };
});

/** What the pack has an event do besides what the rules say. */
export const extrasOf = (pack: Pack, happening: string): NonNullable<Pack['events']['extras']>[number]['effects'] =>
  pack.events.extras?.find(({ id }) => id === happening)?.effects ?? [];
