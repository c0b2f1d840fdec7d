import { expect, test } from 'vitest';
import { battle, placeHits, signal, type Table } from '../../testing/shortcuts.js';

const one = { ships: 1 };

/** Rolls ones for both fleets' fire, and gives the number of dice that each had. */
function diceOfFire(at: Table) {
  while (at.prompt.includes('fire')) at.roll({ fire: [1] });
  return at
    .all('fired')
    .slice(-2)
    .map(({ roll }) => roll.dice.length);
}
const standOn = (at: Table) => placeHits(at).act('standOn').act('standOn');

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
  const after = (tactic: string) => signal(battle(one, one), tactic, 'edge-away').roll({ fire: [1, 1, 1, 1, 1, 1] });
  expect([after('form-line').asked, after('form-line').act('standOn').refusal('breakOff')]).toEqual([
    'allied:withdrawal',
    'CANNOT_BREAK_OFF',
  ]);
  expect(after('form-line').act('flee').act('standOn').last('battleEnded').victor).toBe('british');
  const wake = signal(battle(one, one), 'admirals-wake', 'form-line').roll({ fire: [1, 1, 1, 1, 1, 1] });
  expect(wake.act('standOn').act('breakOff').last('battleEnded').victor).toBe('allied');
});
