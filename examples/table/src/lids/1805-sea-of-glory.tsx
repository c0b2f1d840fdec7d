import { COLOURS } from '../board/nations.js';
import type { Lid } from '../page/lids.js';

const block = (x: number, y: number, colour: string) => (
  <rect x={x} y={y} width="2.4" height="2.4" rx="0.3" fill={colour} stroke="#1b140c" strokeWidth="0.12" />
);

/** 1805: Sea of Glory, on the start screen. */
export const lid: Lid = {
  place: 4,
  title: '1805: Sea of Glory',
  blurb: { en: 'The Trafalgar campaign, with hidden blocks.', ja: 'ブロックを伏せて戦う、トラファルガー戦役。' },
  picture: (
    <>
      {block(-6, -1.8, COLOURS.british)}
      {block(-3.1, -0.4, COLOURS.british)}
      {block(1.2, -2, COLOURS.french)}
      {block(4.1, -0.6, COLOURS.french)}
    </>
  ),
};
