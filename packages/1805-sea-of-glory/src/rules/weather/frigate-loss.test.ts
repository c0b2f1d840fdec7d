import { expect, test } from 'vitest';
import { atSea, inPort } from '../../model/places.js';
import { type Table, table } from '../../testing/shortcuts.js';

/** Draws random weather for a zone. In spring the severity is the bare die. */
const blow = (zone: number, die: number, layout = {}) =>
  table(layout)
    .roll({ chit: ['weather-1'] })
    .roll({ weatherZone: [zone], severity: [die] });
const suffer = (at: Table) => {
  while (at.asked.endsWith(':weatherDamage')) at.first(at.offers('suffer').length > 0 ? 'suffer' : 'done');
  return at;
};

test('§6.8 a storm takes one frigate from each zone, never from a port, and leaves the North Sea Fleet alone', () => {
  const blocks = {
    'frigate-1': [atSea('0305')],
    'frigate-2': [atSea('0306')],
    'frigate-3': [atSea('0410')],
    'frigate-4': [inPort('plymouth')],
    'north-sea': [{ kind: 'northSea' }, { ships: 10 }],
  };
  const at = suffer(blow(1, 6, { blocks }));
  expect(at.offers('loseFrigate').map(({ block }) => block)).toEqual(['frigate-1', 'frigate-2']);
  expect(at.refusal('done')).toBe('WRONG_FRIGATE');
  expect(at.first('loseFrigate', 2).state.frigatesAway).toEqual([
    { id: 'frigate-1', returns: 16 },
    { id: 'frigate-3', returns: 16 },
  ]);
  expect(at.tally('north-sea')).toEqual([10, 0, 0]);
});
