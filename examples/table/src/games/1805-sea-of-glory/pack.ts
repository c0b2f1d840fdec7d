import { defaultPack } from 'age-of-sail/1805-sea-of-glory';
import { fromPack } from '../../board/pack.js';

/** The pack that the game on the table is played with. */
export const pack = fromPack(defaultPack, (it) => it);
