import { expect, test } from 'vitest';
import { battle, placeHits, signal, type Table, wind } from '../../testing/shortcuts.js';
import { inshore, loose } from '../../testing/sketch.js';
import { commandOf } from './fleets.js';

const five = { ships: 5 };

/** Rolls ones for both fleets' fire, and gives the number of dice that each had. */
function diceOfFire(at: Table) {
  while (at.prompt.includes('fire')) at.roll({ fire: [1] });
  return at
    .all('fired')
    .slice(-2)
    .map(({ roll }) => roll.dice.length);
}
const standOn = (at: Table) => placeHits(at).act('standOn').act('standOn');

test('§17.6 a signal takes effect on a roll of Command or less; a failed one is never seen', () => {
  const at = battle(five, five).act('signal', { tactic: 'bear-down', sail: 'easy' });
  expect(at.refusal('signal', { tactic: 'bear-down', sail: 'easy' })).toBe('BAD_TACTIC');
  at.act('signal', { tactic: 'edge-away', sail: 'full' }).roll({ command: [3, 3] });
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
    .roll({ fire: [4, 4, 1, 1] });
  standOn(at)
    .first('signal', 2)
    .roll({ command: [6, 6] });
  expect(at.last('commandRolled')).toMatchObject({ success: false, sail: 'easy' });
});

const raiders = (place = inshore('lisbon')) =>
  wind('westerlies', 'british', { blocks: { channel: [loose('lisbon'), five], transport: [place, five] } })
    .act('done')
    .roll({ search: [6, 6] });
const anchored = () =>
  raiders()
    .roll({ weatherGauge: [6, 1] })
    .act('takeGauge', { windward: true, catchAtAnchor: true })
    .act('engage')
    .act('adjustDay', { by: 0 });

test('§19.2 at anchor a fleet has a bonus die and +1 Command, keeps its line and cannot fly', () => {
  const at = anchored().first('signal');
  expect(new Set(at.offers('signal').map(({ tactic }) => tactic))).toEqual(new Set(['form-line', 'repeat']));
  at.act('signal', { tactic: 'form-line', sail: 'anchor' }).roll({ command: [1, 1] });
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
      .roll({ command: [1, die] });
  expect(diceOfFire(weigh(4))).toEqual([4, 4]);
  const at = weigh(3);
  expect(diceOfFire(at)).toEqual([4, 2]);
  expect(standOn(at).refusal('signal', { player: 'allied', tactic: 'general-withdrawal', sail: 'full' })).toBeNull();
});

test('§19.1 §19.2 an admiral keeps the Command of a fleet at anchor through the round in which it weighs', () => {
  const at = wind('mistral', 'british', {
    blocks: { channel: [inshore('malta'), { ships: 1 }], transport: [inshore('malta'), { ships: 1 }] },
  });
  at.act('done')
    .roll({ search: [6, 6], weatherGauge: [6, 1] })
    .act('takeGauge', { windward: true, catchAtAnchor: true })
    .act('engage')
    .act('adjustDay', { by: 0 });
  at.act('signal', { player: 'british', tactic: 'form-line', sail: 'easy' });
  at.act('signal', { player: 'allied', tactic: 'form-line', sail: 'weigh' }).roll({ command: [1, 1] });
  const line = at.state.battle.lines.allied;
  // The generic French admiral has a Command of 2.
  expect([line.sail, commandOf(line)]).toEqual(['weigh', 3]);
});
