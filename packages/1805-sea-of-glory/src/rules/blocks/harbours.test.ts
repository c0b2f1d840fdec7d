import { expect, test } from 'vitest';
import { atSea } from '../../model/places.js';
import { campaign } from '../../pack/scenarios/campaign.js';
import { type Table, table, wind } from '../../testing/shortcuts.js';
import { loose } from '../../testing/sketch.js';

test('§7.3 the Gold scores the Havana objective on entering the port', () => {
  const layout = { blocks: { gold: [atSea('0922'), { spanish: 6, bound: 'cadiz' }] } } as const;
  expect(wind('westerlies', 'allied', layout).move('gold', '1022', 'inshore').scores.allied).toBe(0);
  const at = wind('westerlies', 'allied', layout).move('gold', '1022', 'port');
  expect([at.scores.allied, at.find('gold'), at.harbour('cadiz').ships.length]).toEqual([5, undefined, 6]);
});

test('§2.6 a wreck goes into Ordinary in a major port, and stays a wreck in a minor one', () => {
  const at = wind('mistral', 'british', {
    blocks: { levant: [loose('malta'), { wrecked: 1 }], minorca: [loose('naples'), { wrecked: 1 }] },
  });
  at.move('levant', 'port').move('minorca', 'port');
  expect(at.harbour('malta')).toMatchObject({ ships: [], ordinary: [{ condition: 'damaged' }] });
  expect(at.harbour('naples')).toMatchObject({ ships: [{ condition: 'wrecked' }], ordinary: [] });
});

test('§2.6 §22.3 Malta stays a major port in Allied hands', () => {
  const at = wind('mistral', 'allied', {
    holders: { malta: 'allied' },
    blocks: { toulon: [loose('malta'), { wrecked: 1, prizes: 1 }] },
  });
  at.move('toulon', 'port');
  expect([at.harbour('malta').ordinary.length, at.state.losses.prizes.length]).toEqual([1, 1]);
});

/** Draws random weather for a zone. In spring the severity is the bare die. */
const blow = (zone: number, die: number, layout = {}) =>
  table(layout)
    .roll({ chit: ['weather-1'] })
    .roll({ weatherZone: [zone], severity: [die] });
const suffer = (at: Table) => {
  while (at.asked.endsWith(':weatherDamage')) at.first(at.offers('suffer').length > 0 ? 'suffer' : 'done');
  return at;
};

test('§24.2 without manpower, a ship that is wrecked in port is lost like one that comes in wrecked', () => {
  const scenario = { ...campaign, rules: { ...campaign.rules, manpower: false } };
  const at = suffer(blow(6, 6, { scenario, date: 25, ports: { martinique: { damaged: 1 } } }));
  expect([at.harbour('martinique').ships, at.last('shipsLost').fate]).toEqual([[], 'removed']);
});
