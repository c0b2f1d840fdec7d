import { CompassRose } from '../board/CompassRose.js';
import { Hull } from '../board/Hull.js';
import { COLOURS } from '../board/nations.js';
import type { GameId } from '../games/catalogue.js';

const line = (y: number, colour: string, places: readonly number[]) =>
  places.map((x) => (
    <g key={x} transform={`translate(${x} ${y}) rotate(90)`}>
      <Hull length={3.2} colour={colour} />
    </g>
  ));

const block = (x: number, y: number, colour: string) => (
  <rect x={x} y={y} width="2.4" height="2.4" rx="0.3" fill={colour} stroke="#1b140c" strokeWidth="0.12" />
);

const PICTURES = {
  'flying-colors': (
    <g transform="rotate(-12)">
      {line(-1.2, COLOURS.british, [-8, -4, 0, 4, 8])}
      {line(1.3, COLOURS.french, [-6.5, -2.5, 1.5, 5.5])}
    </g>
  ),
  'captains-sea': (
    <>
      <g transform="translate(-3.5 0) rotate(50)">
        <Hull length={6} colour={COLOURS.american} />
      </g>
      <circle cx="-0.6" cy="0.8" r="1.1" fill="#fffc" />
      <circle cx="0.6" cy="0.4" r="0.8" fill="#fffc" />
      <g transform="translate(3.5 0.3) rotate(25)">
        <Hull length={6} colour={COLOURS.british} />
      </g>
    </>
  ),
  'sovereign-seas': <CompassRose radius={3} />,
  '1805-sea-of-glory': (
    <>
      {block(-6, -1.8, COLOURS.british)}
      {block(-3.1, -0.4, COLOURS.british)}
      {block(1.2, -2, COLOURS.french)}
      {block(4.1, -0.6, COLOURS.french)}
    </>
  ),
};

/** A small picture for the lid of a game's box. */
export const Emblem = ({ game }: { readonly game: GameId }) => (
  <svg viewBox="-11 -3.5 22 7" aria-hidden="true">
    {PICTURES[game]}
  </svg>
);
