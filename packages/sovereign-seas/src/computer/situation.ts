import type { Random } from '@age-of-sail/core';
import { ofType } from '@age-of-sail/core/authoring';
import type { Side } from '../model/nations.js';
import type { Forces } from '../model/pieces.js';
import { type Components, componentsOf } from '../pack/components.js';
import type { Pack } from '../pack/schema.js';
import type { Action, View } from '../rules/builders.js';
import { ownOf } from '../view/queries/scope.js';

/** What a side sees. */
export interface Scene {
  readonly view: View;
  readonly components: Components;
  readonly side: Side;
}

/** All that the computer admiral has to go on. It keeps no memory between decisions. */
export interface Situation extends Scene {
  readonly legal: readonly Action[];
  readonly forces: Forces;
  readonly random: Random;
}

/** The situation of the seat whose view it is. */
export function situationOf(view: View, legal: readonly Action[], pack: Pack, random: Random): Situation {
  const { side, forces } = ownOf(view);
  return { view, legal, components: componentsOf(pack), side, forces, random };
}

/** The legal actions of one type. */
export const offered = <Type extends Action['type']>({ legal }: Situation, type: Type): Action<Type>[] =>
  ofType(legal, type) as Action<Type>[];
