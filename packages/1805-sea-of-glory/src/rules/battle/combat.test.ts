import { expect, test } from 'vitest';
import type { Side } from '../../model/terms.js';
import { battle, placeHits, signal, type Table } from '../../testing/shortcuts.js';

const five = { ships: 5 };

/** Rolls ones for both fleets' fire, and gives the number of dice that each had. */
function diceOfFire(at: Table) {
  while (at.prompt.includes('fire')) at.roll({ fire: [1] });
  return at
    .all('fired')
    .slice(-2)
    .map(({ roll }) => roll.dice.length);
}

test('§17.8 §17.8.1 a Running Battle halves both firepowers, rounding up, and gives each a die', () => {
  const at = signal(battle(five, five), 'form-line', 'edge-away');
  expect([diceOfFire(at), at.all('fired').map(({ firepower }) => firepower)]).toEqual([
    [3, 3],
    [10, 8],
  ]);
});
const standOn = (at: Table) => placeHits(at).act('standOn').act('standOn');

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
const one = { ships: 1 };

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
