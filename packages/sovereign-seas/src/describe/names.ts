import { memo } from '@age-of-sail/core/authoring';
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

/** A ship's name for a log, with her nation where two navies have the name. */
export const flaggedShip = memo((pack: Pack): ((id: string) => string) => {
  const bearers = new Map<string, number>();
  for (const { name } of pack.ships.list) bearers.set(name, (bearers.get(name) ?? 0) + 1);
  const names = new Map(
    pack.ships.list.map(({ id, name, nation }) => [
      id,
      bearers.get(name) === 1 ? name : `${name} of ${TITLES[nation]}`,
    ]),
  );
  return (id) => names.get(id) ?? id;
});

/** A squadron as both sides know it. */
export const markerName = ({ side, token }: { readonly side: Side; readonly token: number }): string =>
  `${side === 'england' ? 'English' : 'European'} marker ${token}`;
