import { expect, test } from 'vitest';
import { atSea, inPort } from '../../model/places.js';
import { table } from '../../testing/shortcuts.js';
import { loose, maySortie, type Sketch } from '../../testing/sketch.js';

const event = (total: number, layout: Sketch = {}) =>
  table(layout)
    .roll({ chit: ['initiative-1'] })
    .roll({ randomEvent: [Math.floor(total / 2), Math.ceil(total / 2)] });

test('§15.0 a surge lasts for one administration phase', () => {
  const at = event(9, { ports: { brest: { ordinary: 5 } } })
    .roll({ chit: ['initiative-2'] })
    .act('done')
    .first('man', 2);
  expect(at.offers('man')).toEqual([]);
  expect(at.administer().state.manpower.surge.french).toBe(0);
  expect(event(6).state.manpower.surge.spanish).toBe(3);
});

test('§15.0 Yellow Jack starts the fever, and privateers take a frigate that is out of port', () => {
  expect(event(4).state.fever).toBe(true);
  const at = event(8, { blocks: { 'frigate-1': [inPort('plymouth')], 'frigate-2': [atSea('0410')] } });
  expect(at.refusal('loseFrigate', { block: 'frigate-1' })).toBe('WRONG_FRIGATE');
  expect(at.first('loseFrigate').state.frigatesAway).toEqual([{ id: 'frigate-2', returns: 13 }]);
});

test('§15.0 St Cyr starts the Naples event in the open, but not after Oct III', () => {
  expect(event(11, { date: 30 }).view('allied').orders).toEqual([{ id: 'naples', due: 36, shown: true }]);
  expect(event(11, { date: 31 }).state.orders).toEqual([]);
});

const one = { ships: 1 };

test('§15.1 §5.12 only an Allied sortie shows a chit, and only one from Brest brings Barham', () => {
  const at = table({
    provisions: maySortie('brest', 'cadiz'),
    ports: { cadiz: one },
    blocks: { 'fog-1': [loose('brest')] },
  }).roll({ chit: ['noreaster'] });
  at.move('fog-1', 'sea', 'halt').sortie('cadiz', 'naples').go('sea');
  expect([at.state.provisions.map(({ shown }) => shown), at.state.happened]).toEqual([[false, true], []]);
});
