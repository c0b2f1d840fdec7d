import { CompassRose } from '../board/CompassRose.js';
import type { Lid } from '../page/lids.js';

/** Sovereign of the Seas, on the start screen. */
export const lid: Lid = {
  place: 3,
  title: 'Sovereign of the Seas',
  blurb: { en: 'World wars at sea, 1756 to 1805.', ja: '1756年から1805年、海の世界大戦。' },
  picture: <CompassRose radius={3} />,
};
