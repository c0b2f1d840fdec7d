import { Hull } from '../board/Hull.js';
import { COLOURS } from '../board/nations.js';
import type { Lid } from '../page/lids.js';

/** Captain's Sea, on the start screen. */
export const lid: Lid = {
  place: 2,
  title: "Captain's Sea",
  blurb: { en: 'Frigate duels with hidden maneuvers.', ja: '機動を隠して戦う、フリゲートの一騎打ち。' },
  picture: (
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
};
