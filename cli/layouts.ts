// A layout as a file.
import type { BaseState, Engine } from 'age-of-sail/core';
import type { JsonFile } from './files.js';
import { gameNamed } from './games.js';

/** Whether a file that is to be played is a layout. A scenario has an id and a title, and a layout has neither. */
export const isLayout = (data: JsonFile['data']): boolean => !('id' in data || 'title' in data);

/** The function that makes states of a game's layouts, over this engine's pack. */
export async function positionFor(engine: Engine): Promise<(layout: object) => BaseState> {
  const { position } = await (await gameNamed(engine.game).load()).testing();
  return (layout) => position(layout, engine);
}
