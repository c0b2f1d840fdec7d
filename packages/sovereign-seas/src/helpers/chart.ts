import { standing } from '../movement/ports.js';
import type { Owner, Side } from '../nations.js';
import { defaultPack } from '../pack/index.js';
import type { Area, Pack, Port } from '../pack/schema.js';
import { areaValue } from '../scoring/points.js';
import type { View } from '../types.js';
import { boxFor, fromView } from './own.js';

/** The map as it stands this year. */
export interface Chart {
  /** Each area with `vp` as it is worth in this war, and the cost of each border out of it. */
  readonly areas: readonly (Area & { readonly exits: readonly { readonly to: string; readonly cost: number }[] })[];
  /** Each port with its present `owner`, and the `side` that it serves: none if it is neutral or destroyed. */
  readonly ports: readonly (Port & { readonly owner: Owner; readonly side: Side | null })[];
}

/** The map as it stands this year, ready to draw. */
export function chartOf(view: View, pack: Pack = defaultPack): Chart {
  return fromView(view, () => {
    const box = boxFor(view, pack);
    const sides = { friendly: 'england', hostile: 'europe', neutral: null, destroyed: null } as const;
    return {
      areas: pack.areas.list.map((area) => ({
        ...area,
        vp: areaValue(view.war, area),
        exits: box.exits(area.id).map((exit) => ({ ...exit })),
      })),
      ports: pack.ports.list.map((port) => ({
        ...port,
        owners: [...port.owners],
        owner: view.ports[port.id] ?? 'destroyed',
        side: sides[standing(view, port.id, 'england')],
      })),
    };
  });
}
