import type { ReactNode } from 'react';
import { GAME_IDS, type GameId } from '../games/catalogue.js';
import type { Language } from '../words/language.js';

/** The lid of a game's box: what the page shows of it before any of its code is loaded. */
export interface Lid {
  /** Where it comes among the boxes. */
  readonly place: number;
  readonly title: string;
  readonly blurb: Readonly<Record<Language, string>>;
  /** SVG, 22 wide and 7 high about the origin. */
  readonly picture: ReactNode;
}

const LIDS = import.meta.glob<Lid>('../lids/*.tsx', { eager: true, import: 'lid' });

/** A game's lid, or a plain one if it has none. */
export const lidOf = (game: GameId): Lid =>
  LIDS[`../lids/${game}.tsx`] ?? { place: GAME_IDS.length, title: game, blurb: { en: '', ja: '' }, picture: null };

/** The games, in the order of their boxes. */
export const BOXES = GAME_IDS.toSorted((a, b) => lidOf(a).place - lidOf(b).place);
