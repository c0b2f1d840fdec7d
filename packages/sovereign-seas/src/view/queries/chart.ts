import type { Owner, Side } from '../../model/nations.js';
import { standing } from '../../model/politics.js';
import { componentsOf } from '../../pack/components.js';
import type { Area, Port } from '../../pack/schema.js';
import { areaValue } from '../../rules/scoring/points.js';
import type { Scope } from './scope.js';

/** The map as it stands this year. */
export interface Chart {
  /** Each area with `vp` as it is worth in this war, and the cost of each border out of it. */
  readonly areas: readonly (Area & { readonly exits: readonly { readonly to: string; readonly cost: number }[] })[];
  /** Each port with its present `owner`, and the `side` that it serves: none if it is neutral or destroyed. */
  readonly ports: readonly (Port & { readonly owner: Owner; readonly side: Side | null })[];
}

/** The map as it stands this year, ready to draw, with its names in the engine's language. */
export function chartOf({ view, pack, words }: Scope): Chart {
  const components = componentsOf(pack);
  const sides = { friendly: 'england', hostile: 'europe', neutral: null, destroyed: null } as const;
  return {
    areas: pack.areas.list.map((area) => ({
      ...area,
      name: words.name('area', area.id),
      vp: areaValue(view.war, area),
      exits: components.exits(area.id).map((exit) => ({ ...exit })),
    })),
    ports: pack.ports.list.map((port) => ({
      ...port,
      name: words.name('port', port.id),
      owners: [...port.owners],
      owner: view.ports[port.id] ?? 'destroyed',
      side: sides[standing(view, port.id, 'england')],
    })),
  };
}
