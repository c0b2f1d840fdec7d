import { expect, test } from 'vitest';
import { atSea } from '../../model/places.js';
import { table, wind } from '../../testing/shortcuts.js';
import { inshore, loose } from '../../testing/sketch.js';

test('§8.1 §8.6 Gardner sails in the Channel Fleet, so that Cornwallis finds it on his return', () => {
  const at = wind('noreaster', 'british', {
    ports: { plymouth: { ships: 2, admirals: ['gardner'] } },
  });
  expect(at.sortie('plymouth').state.blocks.british[0]?.id).toBe('channel');
});

test('§7.6 §8.6 a new fleet may be named the Channel Fleet, for Cornwallis to join', () => {
  const layout = {
    blocks: { biscay: [atSea('0410'), { ships: 3, admirals: ['cornwallis'] }] },
    ports: { plymouth: { ships: 2 } },
  } as const;
  const sortie = () => wind('noreaster', 'british', layout).act('sortie', { port: 'plymouth' }).act('pickSound');
  expect(sortie().first('putToSea').find('channel')).toBeUndefined();
  const named = sortie().act('nameFleet', { block: 'channel' });
  expect(named.refusal('nameFleet', { block: 'channel' })).toBe('NAME_FIXED');
  expect(named.first('putToSea').tally('channel')).toEqual([2, 0, 0]);
  const split = wind('noreaster', 'british', layout).first('split').first('nameFleet').first('pickShip').act('done');
  expect([split.tally('channel'), split.tally('biscay')]).toEqual([
    [1, 0, 0],
    [2, 0, 0],
  ]);
});

test('§8.6 no name is offered if the Channel Fleet is in use, or Cornwallis is aboard or out of the game', () => {
  const mustering = (blocks, admirals: string[] = []) =>
    wind('noreaster', 'british', { blocks, ports: { plymouth: { ships: 2, admirals } } }).act('sortie', {
      port: 'plymouth',
    });
  expect(mustering({ channel: [atSea('0410'), { ships: 1, admirals: ['cornwallis'] }] }).offers('nameFleet')).toEqual(
    [],
  );
  expect(mustering({}).offers('nameFleet')).toEqual([]);
  const ashore = mustering({}, ['cornwallis']);
  expect([ashore.offers('nameFleet').length, ashore.first('pickAdmiral').offers('nameFleet')]).toEqual([1, []]);
});

test('§7.2 §8.6 an escort that outlives its Expedition may take the Channel Fleet’s block', () => {
  const at = table({
    blocks: { craig: [inshore('corfu'), { ships: 2 }] },
    ports: { plymouth: { admirals: ['cornwallis'] } },
    orders: [{ id: 'russia', due: 12, shown: false, met: false }],
  });
  at.roll({ chit: ['british-2'] })
    .move('craig')
    .first('claim')
    .act('nameFleet', { block: 'channel' });
  expect([at.tally('channel'), at.go('loose').block('channel').place]).toEqual([[2, 0, 0], loose('corfu')]);
});
