import { expect, test } from 'vitest';
import type { Contents } from '../test-support/position.js';
import { atSea, encounter, newTurn, table, wind } from '../test-support/table.js';

const commanders = (british: Contents, allied: Contents) =>
  encounter(british, allied)
    .roll(1, 1)
    .all('engaged')
    .map(({ commander }) => commander);
const allied = (contents: Contents) => {
  const [, commander] = commanders({ ships: 1 }, contents);
  return commander?.admiral ?? commander?.nation;
};

test('§8.0 a fleet needs no admiral to move, and one who is aboard goes with it', () => {
  const at = wind('noreaster', 'british', { ports: { plymouth: { ships: 2, admirals: ['calder', 'nelson'] } } });
  at.act('sortie', { port: 'plymouth' }).first('pickShip').first('putToSea').go('loose');
  at.act('sortie', { port: 'plymouth' })
    .first('pickShip')
    .act('pickAdmiral', { admiral: 'nelson' })
    .first('putToSea')
    .go('loose');
  expect([...at.state.blocks.british, at.harbour('plymouth')].map(({ admirals }) => admirals)).toEqual([
    [],
    ['nelson'],
    ['calder'],
  ]);
});

test('§8.2 §2.6 seniority 4 commands seniority 5', () => {
  expect(commanders({ ships: 1, admirals: ['collingwood', 'nelson'] }, { ships: 1 })[0]?.admiral).toBe('nelson');
});

test('§8.2 Gravina commands only where Spanish ships outnumber the French', () => {
  expect(allied({ ships: 2, spanish: 3, admirals: ['villeneuve', 'gravina'] })).toBe('gravina');
  expect(allied({ ships: 3, spanish: 3, admirals: ['villeneuve', 'gravina'] })).toBe('villeneuve');
  expect(allied({ ships: 3, spanish: 3, admirals: ['gravina'] })).toBe('french');
});

test('§8.3 a squadron commander leads ten ships, but not eleven', () => {
  expect(allied({ ships: 10, admirals: ['missiessy'] })).toBe('missiessy');
  expect(allied({ ships: 10, wrecked: 1, admirals: ['missiessy'] })).toBe('french');
});

test('§8.4 a generic admiral of the larger navy commands where no named one may', () => {
  expect(commanders({ ships: 1 }, { ships: 1 })[0]).toMatchObject({ admiral: null, nation: 'british' });
  expect(allied({ ships: 1, spanish: 2, admirals: ['villeneuve'] })).toBe('spanish');
});

test('§8.5 the commander’s Seamanship, and no other’s, is added to the weather gauge', () => {
  const { british } = encounter({ ships: 1, admirals: ['keith', 'nelson'] }, { ships: 1 })
    .roll(2, 1)
    .last('gaugeRolled');
  expect(british).toMatchObject({ modifiers: [{ reason: 'Seamanship', value: 1 }], total: 3 });
});

test('§8.6 Villeneuve’s Command is lower only against a fleet that Nelson commands', () => {
  const villeneuve = (...admirals: string[]) =>
    commanders({ ships: 1, admirals }, { ships: 1, admirals: ['villeneuve'] })[1]?.command;
  expect([villeneuve('nelson'), villeneuve('calder'), villeneuve('nelson', 'cornwallis')]).toEqual([2, 3, 3]);
});

test('§8.1 Gardner stands in for Cornwallis until he recovers, and the second illness brings Allemand for good', () => {
  const at = table({
    blocks: { channel: [atSea('0410'), { ships: 1, admirals: ['cornwallis'] }] },
    ports: { rochefort: { admirals: ['missiessy'] } },
  });
  expect(at.draw('initiative-1').roll(5, 5).block('channel').admirals).toEqual(['gardner']);
  expect(at.draw('initiative-2').administer().draw('initiative-1').roll(5, 5).harbour('rochefort').admirals).toEqual([
    'allemand',
  ]);
  while (at.view(null).date < 16) {
    expect(at.block('channel').admirals).toEqual(['gardner']);
    at.draw('initiative-2').administer().draw('initiative-1').roll(5, 5);
  }
  expect([at.block('channel').admirals, at.harbour('rochefort').admirals]).toEqual([['cornwallis'], ['allemand']]);
});

test.each([
  ['ganteaume', ['ganteaume'], ['rosily']],
  ['villeneuve', ['rosily'], ['villeneuve']],
])('§8.1 §15.1 on Nov I, with %s victorious, Rosily relieves the other', (victorious, brest, toulon) => {
  const flag = { reserve: ['rosily'], victorious, illnesses: 0, recovery: null };
  const at = newTurn({
    date: 31,
    flag,
    ports: { brest: { admirals: ['ganteaume'] }, toulon: { admirals: ['villeneuve'] } },
  });
  expect([at.harbour('brest').admirals, at.harbour('toulon').admirals]).toEqual([brest, toulon]);
});

test('§8.1 the replacement for an admiral who is lost with his fleet appears in the nearest major port', () => {
  const at = table({ blocks: { toulon: [atSea('0514'), { wrecked: 1, admirals: ['villeneuve'], bound: 'cadiz' }] } })
    .draw('weather-1')
    .roll(3, 6);
  expect([at.harbour('ferrol').admirals, at.state.flag.reserve]).toEqual([['rosily'], ['gardner', 'allemand']]);
});

test('§8.1 §8.6 Gardner sails in the Channel Fleet, so that Cornwallis finds it on his return', () => {
  const at = wind('noreaster', 'british', {
    ports: { plymouth: { ships: 2, admirals: ['gardner'] } },
    flag: { ...table().state.flag, reserve: [] },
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
