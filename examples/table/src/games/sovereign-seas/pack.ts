import { defaultPack } from 'age-of-sail/sovereign-seas';
import { fromPack } from '../../board/pack.js';

/** The pack that the game on the table is played with. */
export const pack = fromPack(defaultPack, (it) => it);
