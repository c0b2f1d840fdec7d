import { memo, type Names, type Scene } from '@age-of-sail/core/authoring';
import { NORTH_SEA } from '../model/blocks.js';
import { atSea } from '../model/places.js';
import { CANADA } from '../model/terms.js';
import { componentsOf } from '../pack/components.js';
import type { Pack } from '../pack/schema.js';
import { message } from '../rules/builders.js';
import { MAY_NOT_SORTIE, MAY_SORTIE } from '../rules/supply/provisions.js';

type Namer = Names<object, Pack>[string];

const titled =
  (list: 'ports' | 'blocks' | 'winds' | 'zones' | 'orders') =>
  ({ pack }: Scene<object, Pack>, id: string): string | undefined =>
    componentsOf(pack)[list].get(id)?.title;

/** The names that ships of two navies bear. */
const sharedNames = memo((pack: Pack) => {
  const all = pack.ships.list.map(({ name }) => name);
  return new Set(all.filter((name, index) => all.indexOf(name) !== index));
});

const ship: Namer = ({ pack }, id) => {
  const counter = componentsOf(pack).ships.get(id);
  if (!counter || !sharedNames(pack).has(counter.name)) return counter?.name;
  return message('namesake', { name: counter.name, nation: counter.nation });
};

const block: Namer = ({ pack }, id) => {
  const kind = id === NORTH_SEA ? 'fleet' : componentsOf(pack).blocks.get(id)?.kind;
  return kind && message('block', { title: id, kind });
};

const chit: Namer = ({ pack }, id) => {
  const printed = componentsOf(pack).chits.get(id);
  if (printed?.kind === 'wind') return message('windChit', { wind: printed.wind });
  if (printed?.kind === 'bonus') return message('bonusChit', { side: printed.side, hexes: printed.hexes });
  return printed && message('otherChit', { kind: printed.kind });
};

const objective: Namer = ({ pack }, id) => pack.objectives.areas.find((area) => area.id === id)?.title;

/**
 * What manual dice draw. A name is not told which cup it is from, and an objective area may share its id with a port or
 * an event.
 */
const piece: Namer = (scene, id) => {
  if (id === MAY_SORTIE || id === MAY_NOT_SORTIE) return message('provisionsChit', { maySortie: id === MAY_SORTIE });
  if (/^\d+$/.test(id)) return message('objectiveChit', { points: Number(id) });
  const printed = chit(scene, id) ?? ship(scene, id);
  if (printed) return printed;
  if (titled('blocks')(scene, id)) return block(scene, id);
  if (objective(scene, id)) return message('directiveChit', { area: id });
  return titled('orders')(scene, id) && message('orderChit', { order: id });
};

/** The printed name of each kind of piece and place. */
export const names: Names<object, Pack> = {
  ship,
  block,
  chit,
  objective,
  piece,
  admiral: ({ pack }, id) => componentsOf(pack).admirals.get(id)?.name,
  blockTitle: titled('blocks'),
  port: titled('ports'),
  wind: titled('winds'),
  zone: titled('zones'),
  order: titled('orders'),
  track: ({ pack }, id) => (id === 'toEurope' || id === 'toWestIndies' ? pack.tracks[id].title : undefined),
  tactic: ({ pack: { tactics } }, id) => [...tactics.windward, ...tactics.leeward].find((it) => it.id === id)?.title,
  tension: ({ pack }, step) => pack.admiralty.tension[Number(step)],
  date: ({ pack }, turn) => pack.calendar.turns[Number(turn) - 1]?.title ?? message('nextYear'),
  destination(scene, id) {
    if (titled('ports')(scene, id)) return message('port', { port: id });
    return id === 'closest' || id === CANADA ? undefined : message('place', { place: atSea(id) });
  },
  // The names that are the same in every pack are the catalogue's alone.
  seat: () => undefined,
  side: () => undefined,
};
