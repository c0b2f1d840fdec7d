import type { Nation } from '../model/terms.js';
import type { Pack } from './schema.js';

type Admiral = Pack['admirals']['list'][number];

const admiral = (
  name: string,
  nation: Nation,
  [seniority, seamanship, command]: readonly [number, number, number],
  more: Partial<Admiral> = {},
): Admiral => ({
  id: name.toLowerCase(),
  name,
  nation,
  seniority,
  seamanship,
  command,
  squadron: false,
  ability: null,
  replacement: null,
  ...more,
});

/** The admirals, each with his seniority, Seamanship and Command. */
export const admirals: Pack['admirals'] = {
  source: {
    kind: 'reconstructed',
    note: 'Names, abilities and replacements are from §8.1 to §8.6. Seniority follows the navy lists; ratings are invented.',
  },
  list: [
    admiral('Cornwallis', 'british', [1, 2, 4], { ability: 'administrator', replacement: 'gardner' }),
    admiral('Gardner', 'british', [2, 1, 3]),
    admiral('Keith', 'british', [3, 1, 4]),
    admiral('Nelson', 'british', [4, 3, 5], { ability: 'nelsonTouch' }),
    admiral('Collingwood', 'british', [5, 2, 4]),
    admiral('Calder', 'british', [6, 1, 3]),
    admiral('Cochrane', 'british', [7, 2, 4], { squadron: true, ability: 'firebrand' }),
    admiral('Strachan', 'british', [8, 2, 4], { squadron: true }),
    admiral('Rosily-Mesros', 'french', [1, 1, 3], { id: 'rosily' }),
    admiral('Ganteaume', 'french', [2, 1, 3], { replacement: 'rosily' }),
    admiral('Villeneuve', 'french', [3, 1, 3], { ability: 'fatalistic', replacement: 'rosily' }),
    admiral('Missiessy', 'french', [4, 2, 3], { squadron: true, replacement: 'allemand' }),
    admiral('Allemand', 'french', [5, 3, 4], { squadron: true }),
    admiral('Gravina', 'spanish', [1, 1, 3]),
  ],
  generic: {
    british: { seamanship: 1, command: 3 },
    french: { seamanship: 0, command: 2 },
    spanish: { seamanship: 0, command: 2 },
  },
  fatalisticCommand: 2,
  administrator: { block: 'channel', zone: 'western-approaches', ports: ['plymouth', 'portsmouth'] },
  rivals: ['ganteaume', 'villeneuve'],
};
