import type { Modifier } from '@age-of-sail/core';
import { idSchema, parseShape, sumOf } from '@age-of-sail/core/authoring';
import { NORTH_SEA } from '../../model/blocks.js';
import { componentsOf } from '../../pack/components.js';
import { SPOTTED, searchModifiers } from '../../rules/search/modifiers.js';
import { contextOf, insistKnown, type Scope } from './scope.js';

/** A search before it is rolled. */
export interface SearchPreview {
  /** What is added to the dice. */
  readonly modifiers: readonly Modifier[];
  /** What the two dice must show. */
  readonly needs: number;
}

/** The modifiers of the search that a block is being offered, and what its two dice must show; else null (14.0). */
export function previewSearch(scope: Scope, block: string): SearchPreview | null {
  const { view, pack, preview } = scope;
  insistKnown(
    'block',
    parseShape(idSchema, block, 'block'),
    [...componentsOf(pack).blocks.keys(), NORTH_SEA],
    'a block',
  );
  const searcher = view.blocks.find(({ id }) => id === block);
  if (!searcher || !view.searching || !view.activation) return null;
  const { modifiers, atLeast = SPOTTED } = preview({
    id: 'search',
    params: { side: searcher.side },
    modifiers: searchModifiers(contextOf(scope), view.activation.kind, view.searching, searcher),
    atLeast: SPOTTED,
  });
  return { modifiers, needs: atLeast - sumOf(modifiers) };
}
