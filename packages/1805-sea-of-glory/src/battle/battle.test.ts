// British 74s fire 4 and French 74s fire 3; each takes 3 points to damage and 2 more to wreck.

import { expect, test } from 'vitest';
import { defaultPack } from '../index.js';
import type { Side } from '../terms.js';
import {
  atSea,
  battle,
  encounter,
  inshore,
  loose,
  offStation,
  placeHits,
  signal,
  type Table,
  wind,
} from '../test-support/table.js';
import { excessOf, readGrid } from './grid.js';
import { commandOf } from './lines.js';

const five = { ships: 5 };
const one = { ships: 1 };

/** Rolls ones for both fleets' fire, and gives the number of dice that each had. */
function diceOfFire(at: Table) {
  while (at.prompt.includes('fire')) at.roll(1);
  return at
    .all('fired')
    .slice(-2)
    .map(({ roll }) => roll.dice.length);
}
const standOn = (at: Table) => placeHits(at).act('standOn').act('standOn');

test('§16.0 several fleets fight as one under the senior admiral, and part again afterwards', () => {
  const blocks = {
    channel: [atSea('0410'), { ships: 2, admirals: ['calder'] }],
    irish: [atSea('0410'), { ships: 4, admirals: ['nelson'] }],
    brest: [atSea('0410'), { ships: 1, bound: 'cadiz' }],
  } as const;
  const at = wind('westerlies', 'british', { blocks }).act('done').roll(6, 6, 6, 6, 1, 1);
  expect(at.all('engaged')[0]).toMatchObject({ commander: { admiral: 'nelson' }, ships: { least: 6, most: 10 } });
  at.first('takeGauge').act('deny').first('steer');
  expect([at.state.battle, at.tally('channel'), at.tally('irish')]).toEqual([null, [2, 0, 0], [4, 0, 0]]);
});

test('§17.1 §17.2 each side shows its commander and its rough size, and no more', () => {
  const at = encounter({ ships: 12, admirals: ['nelson', 'calder'] }, { ships: 3, admirals: ['ganteaume'] }).roll(1, 1);
  expect(at.view('allied').battle?.lines.british).toMatchObject({
    commander: { admiral: 'nelson', seamanship: 3, command: 5 },
    size: { least: 11, most: 15 },
    ships: [],
    blocks: [],
  });
  expect(JSON.stringify({ ...at.view('allied'), scenario: null })).not.toContain('calder');
});

test('§17.2 a fleet of wrecks rolls its fate at once, and two such fleets do nothing', () => {
  const at = encounter({ damaged: 1 }, { wrecked: 1 }).roll(1, 1, 1, 1, 1);
  expect([at.last('battleEnded').victor, at.all('fateRolled').length, at.find('brest')]).toEqual([
    'british',
    1,
    undefined,
  ]);
  const both = encounter({ wrecked: 1 }, { wrecked: 1 });
  expect([both.asked, both.last('battleEnded').victor, both.all('fateRolled')]).toEqual(['allied:newCourse', null, []]);
});

test.each([
  [2, 3, 'british'],
  [2, 4, 'allied'],
])('§17.3 with Seamanship 1 against 0, dice of %i and %i give the choice to the %s', (british, allied, winner) => {
  const at = encounter(one, one).roll(british, allied);
  expect(at.asked).toBe(`${winner}:gauge`);
  expect(at.act('takeGauge', { windward: false, catchAtAnchor: false }).state.battle?.windward).not.toBe(winner);
});

test('§17.3 a convoy gives its enemy +1', () => {
  const { british } = encounter(one, one, { blocks: { transport: [atSea('0410'), { ships: 1, bound: 'cadiz' }] } })
    .roll(1, 1)
    .last('gaugeRolled');
  expect(british.total).toBe(3);
});

test('§17.4 a denied battle has no fire and no fate, and sends an inactive fleet Off Station', () => {
  const blocks = {
    channel: [loose('cadiz'), { damaged: 2 }],
    brest: [atSea('1022'), { ships: 1, bound: 'cadiz' }],
  } as const;
  const meet = () => wind('westerlies', 'allied', { blocks }).move('brest', 'port').roll(6, 6);
  const at = meet().roll(6, 1).first('takeGauge').act('deny').first('steer').act('done').go('port');
  expect([at.block('channel').place, at.all('fateRolled'), at.harbour('cadiz').ships.length]).toEqual([
    offStation('cadiz'),
    [],
    1,
  ]);
  expect(meet().roll(1, 6).first('takeGauge').act('deny').block('brest').place).toEqual(loose('cadiz'));
});

test.each([
  [6, 6, 0, 0, 4],
  [6, 6, 3, -1, 5],
  [6, 6, 3, 0, 5],
  [6, 6, 3, 1, 6],
  [1, 1, -3, 0, 1],
])(
  '§17.5 dice of %i and %i, with %i from windward and then %i from leeward, allow %i rounds',
  (a, b, windward, leeward, rounds) => {
    const at = encounter({ ships: 1, admirals: ['nelson'] }, { ships: 1, admirals: ['ganteaume'] })
      .roll(a, b)
      .first('takeGauge')
      .act('engage');
    expect(at.refusal('adjustDay', { by: 2 })).toBe('BAD_ADJUSTMENT');
    at.act('adjustDay', { player: 'british', by: windward }).act('adjustDay', { player: 'allied', by: leeward });
    expect(at.last('dayMeasured').rounds).toBe(rounds);
  },
);

test('§17.6 a signal takes effect on a roll of Command or less; a failed one is never seen', () => {
  const at = battle(five, five).act('signal', { tactic: 'bear-down', sail: 'easy' });
  expect(at.refusal('signal', { tactic: 'bear-down', sail: 'easy' })).toBe('BAD_TACTIC');
  at.act('signal', { tactic: 'edge-away', sail: 'full' }).roll(3, 3);
  expect(at.all('commandRolled')).toMatchObject([
    { success: true, command: 3, tactic: 'bear-down' },
    { success: false, command: 2, tactic: 'form-line', sail: 'easy' },
  ]);
  diceOfFire(at);
  expect(signal(standOn(at), 'repeat', 'repeat', ['british']).all('commandRolled')[2]).toMatchObject({
    tactic: 'bear-down',
    sail: 'full',
  });
});

test('§17.7 a fleet more than half crippled, prizes included, must keep Easy Sail', () => {
  const full = (british: object) => battle(british, five).refusal('signal', { tactic: 'form-line', sail: 'full' });
  expect([
    full({ ships: 2, damaged: 2 }),
    full({ ships: 2, damaged: 2, wrecked: 1 }),
    full({ ships: 2, damaged: 2, prizes: 1 }),
  ]).toEqual([null, 'BAD_SAIL', 'BAD_SAIL']);
});

test('§17.7 Full Sail is lost without a signal once the fleet is crippled', () => {
  const at = signal(battle(five, { ships: 1 }), 'form-line', 'form-line', ['allied'])
    .act('fireHigh', { take: false })
    .roll(4, 4, 1, 1);
  standOn(at).first('signal', 2).roll(6, 6);
  expect(at.last('commandRolled')).toMatchObject({ success: false, sail: 'easy' });
});

test('§17.7 §18.3 firing on Full Sail may take a bonus die, and then wrecks nothing', () => {
  const at = signal(battle(five, { ships: 3, damaged: 1 }), 'form-line', 'form-line', ['allied'])
    .act('fireHigh', { take: true })
    .roll(6, 6, 6, 1, 1);
  expect(at.refusal('hit', { ship: at.block('brest').ships[3]?.id })).toBe('CANNOT_WRECK');
});

test('§17.8 §17.8.1 a Running Battle halves both firepowers, rounding up, and gives each a die', () => {
  const at = signal(battle(five, five), 'form-line', 'edge-away');
  expect([diceOfFire(at), at.all('fired').map(({ firepower }) => firepower)]).toEqual([
    [3, 3],
    [10, 8],
  ]);
});

test('§17.8.2 Break the Line gives windward a die, and lowers leeward Command by 1 for the battle', () => {
  const at = signal(battle(five, { ships: 5, admirals: ['ganteaume'] }), 'bear-down', 'form-line');
  expect(diceOfFire(at)).toEqual([3, 2]);
  diceOfFire(signal(standOn(at), 'repeat', 'repeat'));
  expect(
    signal(standOn(at), 'repeat', 'repeat')
      .all('commandRolled')
      .map(({ command }) => command),
  ).toEqual([3, 3, 3, 2, 3, 2]);
});

test('§17.8.3 Hot Action gives each a die only from the third round', () => {
  const at = battle(five, five);
  const round = (now: Table) => diceOfFire(signal(now, 'form-line', 'form-line'));
  expect([round(at), round(standOn(at)), round(standOn(at))]).toEqual([
    [2, 2],
    [2, 2],
    [3, 3],
  ]);
});

test('§17.8.4 Withering Fire gives leeward a die', () => {
  expect(diceOfFire(signal(battle(five, five), 'bear-down', 'hold-fire'))).toEqual([2, 3]);
});

test('§17.8.5 Pell Mell gives windward two dice and leeward one, and lowers both Commands', () => {
  const at = signal(battle(five, five), 'general-chase', 'form-line');
  expect(diceOfFire(at)).toEqual([4, 3]);
  expect(
    signal(standOn(at), 'repeat', 'repeat')
      .all('commandRolled')
      .slice(2)
      .map(({ command }) => command),
  ).toEqual([2, 1]);
});

test.each([
  ['ganteaume', 'british'],
  ['missiessy', 'allied'],
])('§17.8.6 against %s the %s admiral chooses: the better, or windward on a tie', (admiral, chooser) => {
  const at = signal(battle(five, { ships: 5, admirals: [admiral] }), 'admirals-wake', 'edge-away');
  expect([at.asked, at.offers('chooseCombat').length]).toEqual([`${chooser}:admiralsChoice`, 5]);
  expect(diceOfFire(at.act('chooseCombat', { combat: 'pellMell' }))).toEqual([4, 3]);
});

test('§17.9 §18.1 every ship but the wrecks stands in the line, is seen, and fires from her face-up side', () => {
  const at = signal(battle({ ships: 2, damaged: 1, wrecked: 1 }, five), 'form-line', 'form-line').roll(1, 1, 6, 6);
  expect(
    at
      .view('allied')
      .battle?.lines.british.ships.map(({ condition }) => condition)
      .sort(),
  ).toEqual(['damaged', 'sound', 'sound']);
  expect(at.all('fired')[0]?.firepower).toBe(4 + 4 + 2);
  expect(at.refusal('hit', { ship: at.block('channel').ships[3]?.id })).toBe('NOT_IN_LINE');
});

test('§18.2 the grid is read by the column of the firepower and the row of the dice, with a modifier past 100', () => {
  expect([5, 6, 10, 11, 15].map((strength) => readGrid(defaultPack, strength, 6))).toEqual([1, 1, 1, 2, 2]);
  expect([100, 101, 110, 111].map((firepower) => excessOf(defaultPack, firepower).value)).toEqual([0, 1, 1, 2]);
  expect(
    signal(battle({ ships: 26 }, one), 'form-line', 'form-line')
      .roll(4, 5, 1, 1)
      .all('fired')[0],
  ).toMatchObject({ firepower: 104, roll: { total: 10 }, points: 20 });
});

test('§18.3 each hit costs the defence of the face that is up, and what cannot be spent is lost', () => {
  // 40 firepower on a 10 is 8 points: two ships, and 2 over.
  const at = placeHits(signal(battle({ ships: 10 }, five), 'form-line', 'form-line').roll(5, 5, 1, 1));
  expect([at.tally('brest'), at.tally('channel')]).toEqual([
    [3, 2, 0],
    [10, 0, 0],
  ]);
});

test.each([
  [4, 'CANNOT_WRECK'],
  [5, null],
])('§18.3 with 4 + 4 + %i, wrecking while others are undamaged meets %s', (die, code) => {
  const at = signal(battle({ ships: 10 }, five), 'bear-down', 'form-line').roll(4, 4, die, 1, 1);
  const ship = at.offers('hit')[0]?.ship;
  expect(at.act('hit', { ship }).refusal('hit', { ship })).toBe(code);
});

test('§18.3 §18.1 once all are damaged any roll may wreck, and both fleets fire at once', () => {
  const at = placeHits(signal(battle({ ships: 10 }, { ships: 2 }), 'form-line', 'form-line').roll(6, 6, 6, 6));
  expect([at.tally('brest'), at.all('fired').map(({ points }) => points)]).toEqual([
    [0, 0, 2],
    [10, 2],
  ]);
  expect(at.prompt).toContain('fate');
});

test('§18.4 the battle ends with the day', () => {
  const at = battle(one, one);
  for (let round = 0; round < 3; round++) {
    diceOfFire(signal(at, 'form-line', 'form-line'));
    standOn(at);
  }
  expect(at.last('battleEnded')).toMatchObject({ victor: null, rounds: 3 });
});

test('§18.4 leeward escapes before fire by General Withdrawal, unless windward chases', () => {
  const at = signal(battle({ damaged: 1 }, { damaged: 1 }), 'form-line', 'general-withdrawal');
  expect([at.last('battleEnded'), at.all('fired'), at.all('fateRolled')]).toMatchObject([
    { victor: null, rounds: 0 },
    [],
    [],
  ]);
  expect(signal(battle(one, one), 'bear-down', 'general-withdrawal').prompt).toContain('fire');
});

test('§18.4 only windward breaks off, after Admiral’s Wake; either may fly, leeward first', () => {
  const after = (tactic: string) => signal(battle(one, one), tactic, 'edge-away').roll(1, 1, 1, 1, 1, 1);
  expect([after('form-line').asked, after('form-line').act('standOn').refusal('breakOff')]).toEqual([
    'allied:withdrawal',
    'CANNOT_BREAK_OFF',
  ]);
  expect(after('form-line').act('flee').act('standOn').last('battleEnded').victor).toBe('british');
  const wake = signal(battle(one, one), 'admirals-wake', 'form-line').roll(1, 1, 1, 1, 1, 1);
  expect(wake.act('standOn').act('breakOff').last('battleEnded').victor).toBe('allied');
});

const raiders = (place = inshore('lisbon')) =>
  wind('westerlies', 'british', { blocks: { channel: [loose('lisbon'), five], transport: [place, five] } })
    .act('done')
    .roll(6, 6);
const anchored = () =>
  raiders()
    .roll(6, 1)
    .act('takeGauge', { windward: true, catchAtAnchor: true })
    .act('engage')
    .act('adjustDay', { by: 0 });

test('§19.0 an inactive Transport Inshore is at anchor if its enemy so chooses from windward, or if it takes leeward itself', () => {
  const isAtAnchor = (at: Table, windward: boolean) =>
    at.act('takeGauge', { windward, catchAtAnchor: false }).last('gaugeTaken').atAnchor;
  expect(anchored().state.battle?.lines.allied.sail).toBe('anchor');
  expect([true, false].map((windward) => isAtAnchor(raiders().roll(6, 1), windward))).toEqual([false, false]);
  expect([true, false].map((windward) => isAtAnchor(raiders().roll(1, 6), windward))).toEqual([false, true]);
  expect(raiders(loose('lisbon')).roll(6, 1).refusal('takeGauge', { windward: true, catchAtAnchor: true })).toBe(
    'NOT_AT_ANCHOR',
  );
});

test('§19.2 at anchor a fleet has a bonus die and +1 Command, keeps its line and cannot fly', () => {
  const at = anchored().first('signal');
  expect(new Set(at.offers('signal').map(({ tactic }) => tactic))).toEqual(new Set(['form-line', 'repeat']));
  at.act('signal', { tactic: 'form-line', sail: 'anchor' }).roll(1, 1);
  expect([at.last('commandRolled').command, diceOfFire(at), placeHits(at).asked]).toEqual([
    3,
    [2, 3],
    'british:withdrawal',
  ]);
});

test('§19.1 §19.2 a fleet that weighs anchor has two dice that round, and is free the next', () => {
  const weigh = (die: number) =>
    anchored()
      .act('signal', { tactic: 'general-chase', sail: 'easy' })
      .act('signal', { tactic: 'repeat', sail: 'weigh' })
      .roll(1, die);
  expect(diceOfFire(weigh(4))).toEqual([4, 4]);
  const at = weigh(3);
  expect(diceOfFire(at)).toEqual([4, 2]);
  expect(standOn(at).refusal('signal', { player: 'allied', tactic: 'general-withdrawal', sail: 'full' })).toBeNull();
});

test.each<[string, string, Side[], string]>([
  ['general-chase', 'general-withdrawal', [], 'runningBattle'],
  ['general-chase', 'general-withdrawal', ['british', 'allied'], 'runningBattle'],
  ['general-chase', 'general-withdrawal', ['british'], 'breakTheLine'],
  ['general-chase', 'general-withdrawal', ['allied'], 'escape'],
])('§17.8 %s against %s, with Full Sail on %j, is read from the matrix as %s', (british, allied, full, result) => {
  const at = signal(battle(one, one), british, allied, full);
  expect(at.all('combatJoined')[0]?.combat ?? 'escape').toBe(result);
});

test('§17.9 the lines are shown in the first round only, without wrecks', () => {
  const at = battle({ ships: 1, wrecked: 1 }, one);
  diceOfFire(signal(at, 'form-line', 'form-line'));
  signal(standOn(at), 'form-line', 'form-line');
  expect(at.all('lineFormed')).toMatchObject(
    ['british', 'allied'].map((side) => ({ side, ships: { length: 1 }, reveals: true })),
  );
  expect(at.all('combatJoined').map(({ round, rule }) => [round, rule])).toEqual([
    [1, '17.8.3'],
    [2, '17.8.3'],
  ]);
});

test('§17.5 the day is read from the bare gauge dice, with the season', () => {
  const day = (date: number) => battle(one, one, { date }).last('dayMeasured');
  expect([day(1), day(10)]).toMatchObject([
    { rounds: 2, roll: { dice: [6, 1], modifiers: [{ reason: 'winter', value: -1 }], total: 6 } },
    { rounds: 3, roll: { modifiers: [], total: 7 } },
  ]);
});

test('§17.3 only the barges’ own escort, off Boulogne, gives the British +1', () => {
  const { british, allied } = encounter(one, one, { barges: 'channel', blocks: { toulon: [atSea('1403'), one] } })
    .roll(1, 1)
    .last('gaugeRolled');
  expect([british.total, allied.total]).toEqual([2, 1]);
});

test('§19.0 an active Transport is never at anchor, nor a fleet with no troops', () => {
  const active = wind('westerlies', 'allied', {
    blocks: { channel: [loose('lisbon'), five], transport: [inshore('lisbon'), five] },
  });
  active.act('done').first('search').roll(6, 6, 6, 1);
  const plain = wind('westerlies', 'british', {
    blocks: { channel: [loose('lisbon'), five], brest: [inshore('lisbon'), five] },
  });
  plain.act('done').roll(6, 6, 6, 1);
  expect([active, plain].map((at) => at.offers('takeGauge').map(({ catchAtAnchor }) => catchAtAnchor))).toEqual([
    [false, false],
    [false, false],
  ]);
});

test('§19.2 §17.7 a fleet that is weighing anchor is not offered the Full Sail die', () => {
  const against = (sail: 'anchor' | 'weigh') =>
    anchored().act('signal', { tactic: 'form-line', sail: 'full' }).act('signal', { tactic: 'repeat', sail }).roll(1, 1)
      .asked;
  expect([against('anchor'), against('weigh')]).toEqual(['allied:fullSailDie', 'chance']);
});

test('§19.1 §19.2 an admiral keeps the Command of a fleet at anchor through the round in which it weighs', () => {
  const at = wind('mistral', 'british', {
    blocks: { channel: [inshore('malta'), { ships: 1 }], transport: [inshore('malta'), { ships: 1 }] },
  });
  at.act('done')
    .roll(6, 6, 6, 1)
    .act('takeGauge', { windward: true, catchAtAnchor: true })
    .act('engage')
    .act('adjustDay', { by: 0 });
  at.act('signal', { player: 'british', tactic: 'form-line', sail: 'easy' });
  at.act('signal', { player: 'allied', tactic: 'form-line', sail: 'weigh' }).roll(1, 1);
  const line = at.state.battle.lines.allied;
  // The generic French admiral has a Command of 2.
  expect([line.sail, commandOf(line)]).toEqual(['weigh', 3]);
});
