import { Hull } from '../board/Hull.js';
import { COLOURS } from '../board/nations.js';
import type { Lid } from '../page/lids.js';

const line = (y: number, colour: string, places: readonly number[]) =>
  places.map((x) => (
    <g key={x} transform={`translate(${x} ${y}) rotate(90)`}>
      <Hull length={3.2} colour={colour} />
    </g>
  ));

/** Flying Colors, on the start screen. */
export const lid: Lid = {
  place: 1,
  title: 'Flying Colors',
  blurb: { en: 'Fleet battles, hex by hex.', ja: 'ヘクスごとに進める艦隊戦。' },
  picture: (
    <g transform="rotate(-12)">
      {line(-1.2, COLOURS.british, [-8, -4, 0, 4, 8])}
      {line(1.3, COLOURS.french, [-6.5, -2.5, 1.5, 5.5])}
    </g>
  ),
};
