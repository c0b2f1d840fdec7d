import { expect, test } from 'vitest';
import { atSea, inPort } from '../../model/places.js';
import { table } from '../../testing/shortcuts.js';
import { loose, maySortie, type Sketch } from '../../testing/sketch.js';

const event = (total: number, layout: Sketch = {}) =>
  table(layout)
    .roll({ chit: ['initiative-1'] })
    .roll({ randomEvent: [Math.floor(total / 2), Math.ceil(total / 2)] });

test('§15.0 French spies name the ships of one British block, drawn by lot from a stack', () => {
  const at = event(7, { blocks: { channel: [loose('brest'), { ships: 2 }], 'frigate-1': [loose('brest')] } })
    .roll({ eventBranch: [3] })
    .act('spy', { place: loose('brest') });
  expect(at.roll({ spiedBlock: ['channel'] }).view('allied').intelligence.spied?.ships).toEqual(
    at
      .block('channel')
      .ships.map(({ id }) => id)
      .sort(),
  );
  expect(at.last('spied', 'british').ships).toBeNull();
});

test('§15.0 §22.2 British spies see into a port, or under a provisions chit or a raid marker', () => {
  const sites = [{ id: 'malta', marker: 'hidden' }];
  const spies = () =>
    event(7, {
      sites,
      provisions: maySortie('brest'),
      ports: { cadiz: { ships: 2, ordinary: 1 } },
      blocks: { 'fog-1': [atSea('0410')] },
    }).roll({ eventBranch: [4] });
  expect(
    spies()
      .act('spy', { place: inPort('cadiz') })
      .last('spied'),
  ).toMatchObject({ ships: { length: 2 }, ordinary: { length: 1 } });
  expect(spies().first('spyProvisions').view('british').provisions[0]?.maySortie).toBe(true);
  expect(spies().first('spyRaid').last('raidShown').site).toBe('malta');
  expect(spies().refusal('spy', { place: atSea('0410') })).toBe('NOTHING_TO_SPY');
});
