import type { Nation, Owner, Side } from '../nations.js';
import { componentsOf } from '../pack/components.js';
import type { Pack } from '../pack/schema.js';

/** Sides, nations and owners as the subject of a sentence. */
export const TITLES: Readonly<Record<Side | Nation | Owner, string>> = {
  england: 'England',
  europe: 'Europe',
  france: 'France',
  spain: 'Spain',
  netherlands: 'Holland',
  russia: 'Russia',
  neutral: 'neutral',
  destroyed: 'destroyed',
};

/** The printed names of things, by id. An id that the pack lacks stands for itself. */
export function namesIn(pack: Pack): Record<'area' | 'port' | 'ship' | 'leader' | 'squadron', (id: string) => string> {
  const box = componentsOf(pack);
  const name = (kind: 'area' | 'port' | 'ship' | 'leader' | 'marker') => (id: string) =>
    box.has(kind, id) ? box[kind](id).name : id;
  const withArticle = (kind: 'area' | 'marker') => (id: string) => `the ${name(kind)(id)}`;
  return {
    area: withArticle('area'),
    port: name('port'),
    ship: name('ship'),
    leader: name('leader'),
    squadron: withArticle('marker'),
  };
}

/** A squadron as both sides know it. */
export const markerName = ({ side, token }: { readonly side: Side; readonly token: number }): string =>
  `${side === 'england' ? 'English' : 'European'} marker ${token}`;
