import { frameBuilders } from '@age-of-sail/core';
import type { CaptainsSea } from './types.js';

/** Core's frame builders, for this game's types. */
export const { procedure, decision, sealed } = frameBuilders<CaptainsSea>();
