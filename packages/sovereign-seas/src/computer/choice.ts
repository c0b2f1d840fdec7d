import type { Random } from '@age-of-sail/core';
import { ofType } from '@age-of-sail/core/authoring';
import type { Forces } from '../forces/schema.js';
import type { Side } from '../nations.js';
import type { Components } from '../pack/components.js';
import type { Order, View } from '../types.js';

/** All that the computer admiral has to go on. It keeps no memory between decisions. */
export interface Cabin {
  readonly view: View;
  readonly legal: readonly Order[];
  readonly box: Components;
  readonly side: Side;
  readonly forces: Forces;
  readonly random: Random;
}

/** The legal actions of one type. */
export const offered = <Type extends Order['type']>({ legal }: Cabin, type: Type): Order<Type>[] =>
  ofType(legal, type) as Order<Type>[];
