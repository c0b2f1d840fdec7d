import { byId, memo, must } from '@age-of-sail/core/authoring';
import type { Nation } from '../terms.js';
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
export const indexOf = memo((pack: Pack) => {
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
export const counterOf = (pack: Pack, id: string): Counter => must(indexOf(pack).ships.get(id), 'A ship');
/** An admiral's counter. */
export const admiralOf = (pack: Pack, id: string): Admiral => must(indexOf(pack).admirals.get(id), 'An admiral');
/** A port as printed. */
export const portOf = (pack: Pack, id: string): Port => must(indexOf(pack).ports.get(id), 'A port');
/** A site as printed. */
export const siteOf = (pack: Pack, id: string): Site => must(indexOf(pack).sites.get(id), 'A site');
/** An Admiralty event as printed. */
export const orderOf = (pack: Pack, id: string): Pack['admiralty']['list'][number] =>
  must(indexOf(pack).orders.get(id), 'An Admiralty event');
/** An activation chit. */
export const chitOf = (pack: Pack, id: string): Pack['chits']['list'][number] =>
  must(indexOf(pack).chits.get(id), 'A chit');
