import type { BasePack } from '../engine.js';

/** For the default pack of each game that is loaded, the function that validates that game's packs. */
export const packReaders: Map<BasePack, (data: unknown) => BasePack> = new Map();
