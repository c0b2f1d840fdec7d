import { listOf } from '@age-of-sail/core/authoring';
import type { Hull } from '../ship.js';
import { type Maneuver, SECTIONS, type Section, type Task, type Track } from '../terms.js';
import type { View } from '../types.js';

/** A ship's name. */
export const shipName = (view: View, id: string): string => view.ships.find((ship) => ship.id === id)?.name ?? id;

/** Each track in words. */
export const TRACK_NAMES: Readonly<Record<Track, string>> = {
  rigging: 'rigging',
  portFore: 'port fore section',
  portAft: 'port aft section',
  starboardFore: 'starboard fore section',
  starboardAft: 'starboard aft section',
};

/** Each task in words. */
export const TASK_NAMES: Readonly<Record<Task, string>> = {
  portForeGuns: 'the port fore guns',
  portAftGuns: 'the port aft guns',
  starboardForeGuns: 'the starboard fore guns',
  starboardAftGuns: 'the starboard aft guns',
  sailing: 'sailing',
  riggingChange: 'changing sail',
  riggingRepair: 'rigging repair',
  portForeRepair: 'port fore repair',
  portAftRepair: 'port aft repair',
  starboardForeRepair: 'starboard fore repair',
  starboardAftRepair: 'starboard aft repair',
};

/** Each maneuver as an order. */
export const MANEUVER_NAMES: Readonly<Record<Maneuver, string>> = {
  advance: 'advance',
  wearPort: 'wear to port',
  wearStarboard: 'wear to starboard',
  backSail: 'back sail',
  tack: 'tack',
};

const COMPASS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];

/** A compass point with its number. */
export const compassName = (heading: number): string => `${COMPASS[heading - 1]} (${heading})`;

/** One section, or the broadside that two make. */
export function gunsName(sections: readonly Section[]): string {
  const [first = 'portFore'] = sections;
  if (sections.length === 1) return TRACK_NAMES[first];
  return `${first.startsWith('port') ? 'port' : 'starboard'} broadside`;
}

/** Hull hits, section by section. */
export const hitsName = (hits: Hull): string =>
  listOf(
    SECTIONS.filter((section) => hits[section] > 0).map((section) => `${hits[section]} on the ${TRACK_NAMES[section]}`),
  );
