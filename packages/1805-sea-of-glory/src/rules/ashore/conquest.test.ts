import { expect, test } from 'vitest';
import { inPort } from '../../model/places.js';
import { newTurn, table } from '../../testing/shortcuts.js';
import { inshore, loose, offStation, type Sketch } from '../../testing/sketch.js';

const army = { ships: 20 };
const ashore = (layout: Sketch) => table(layout).roll({ chit: ['initiative-1'] });
const invade = (site: string, layout: Sketch = {}) =>
  ashore({ ...layout, blocks: { transport: [inshore(site), army], ...layout.blocks } })
    .first('invade')
    .roll({ invasion: [6, 6, 6] });

test('§22.3 an invasion takes both objectives and the port, and leaves the escort Inshore as a fleet', () => {
  const at = invade('malta').act('done');
  expect([at.scores, at.state.holders.malta]).toEqual([{ british: 50, allied: 15 }, 'allied']);
  expect(at.state.blocks.allied).toMatchObject([{ kind: 'fleet', place: inshore('malta') }]);
  expect([at.state.convoys.at(-1), at.offers('raid')]).toEqual([{ id: 'transport', step: 0 }, []]);
});

test('§22.3 a captured port repairs Allied ships, and Bantry Bay never becomes a port', () => {
  expect(
    newTurn({ holders: { malta: 'allied' }, ports: { malta: { damaged: 1 } } }).offers('repair', 'allied'),
  ).toHaveLength(1);
  expect(invade('bantry-bay').state.holders['bantry-bay']).toBeNull();
});

test('§22.3.1 in an invaded port wrecks and ships In Ordinary are prizes, and the rest sortie into the zone, to be searched', () => {
  const at = invade('malta', {
    blocks: { 'frigate-1': [inPort('malta')] },
    ports: { malta: { ships: 2, damaged: 1, ordinary: 2, admirals: ['calder'] } },
  }).passTo('british:move');
  expect([at.state.losses.prizes.length, at.block('frigate-1').place]).toEqual([2, offStation('malta')]);
  expect([at.offers('declare').map(({ to }) => to), at.refusal('halt')]).toEqual([['inshore', 'loose'], 'NOT_AT_SEA']);
  expect(at.go('loose').asked).toBe('allied:search');
  at.act('done');
  expect(at.state.blocks.british.at(-1)).toMatchObject({
    place: loose('malta'),
    admirals: ['calder'],
    ships: { length: 3 },
  });
  expect(at.all('searched')).toEqual([]);
});

test('§22.3.2 once Bantry Bay is invaded, a space on the Expedition track costs 4', () => {
  const { sites } = invade('bantry-bay').state;
  expect(newTurn().first('prepare').offers('prepare')).toHaveLength(2);
  expect(newTurn({ sites }).first('prepare').refusal('prepare', { block: 'craig', port: null })).toBe('NO_MANPOWER');
});
