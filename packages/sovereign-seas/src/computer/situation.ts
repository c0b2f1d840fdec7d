import type { Random } from '@age-of-sail/core';
import { ofType } from '@age-of-sail/core/authoring';
import type { Side } from '../model/nations.js';
import type { Forces } from '../model/pieces.js';
import type { Components } from '../pack/components.js';
import type { Action, View } from '../rules/builders.js';

/** All that the computer admiral has to go on. It keeps no memory between decisions. */
export interface Situation {
  readonly view: View;
  readonly legal: readonly Action[];
  readonly components: Components;
  readonly side: Side;
  readonly forces: Forces;
  readonly random: Random;
}

/** The legal actions of one type. */
export const offered = <Type extends Action['type']>({ legal }: Situation, type: Type): Action<Type>[] =>
  ofType(legal, type) as Action<Type>[];
