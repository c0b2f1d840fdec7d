import type { Summary } from '../host/protocol.js';
import { host } from './host.js';

/** Some browsers read the file only after asking where to put it. */
const LIFETIME = 600_000;

/** Saves a game to a file. */
export async function download({ key, game, turn }: Pick<Summary, 'key' | 'game' | 'turn'>): Promise<void> {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(await host.save(key));
  link.download = `${game}-turn-${turn}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LIFETIME);
}
