import { expect, test } from 'vitest';
import type { Heading } from '../../model/compass.js';
import { ship } from '../../testing/battles.js';
import { active, type Table, table } from '../../testing/shortcuts.js';

const alone = (heading: Heading, more = {}, terms = {}) => active({ red: [ship('a', 0, 0, heading, more)], ...terms });
const types = (t: Table) => [...new Set(t.legal().map(({ type }) => type))].sort();
const BEATING = 6;

test('§3.6.3 §3.7.7 a change of sail ends her move and her fire, so the penalty for full sail cannot be dodged', () => {
  const t = alone(6, {}, { blue: [ship('x', -2, -3, 6)] }).sail('ahead', 'ahead', 'setFullSail');
  expect([types(t), t.refusal('wear', { to: 'starboard' })]).toEqual([['endActivation'], 'CANNOT_MOVE']);
  const full = alone(6, { fullSail: true }, { blue: [ship('x', -3, -1, 6)] }).sail('ahead', 'ahead', 'ahead');
  expect([full.can('fire'), full.can('grapple')]).toEqual([true, true]);
  expect(types(full.do('takeInSail'))).toEqual(['endActivation']);
});

test('§3.6.3 full sail is set before the game or at the end of a move, by a sound ship', () => {
  expect(
    table({ red: [ship('a', 0, 0)], at: 'openingSail' })
      .do('setFullSail')
      .state.ships.some((it) => it.fullSail),
  ).toBe(true);
  const t = alone(BEATING).sail('ahead');
  expect(t.refusal('setFullSail')).toBe('CANNOT_CHANGE_SAIL');
  expect(t.sail('ahead', 'setFullSail').can('takeInSail')).toBe(false);
  expect(alone(BEATING, { riggingHits: 6 }).can('setFullSail')).toBe(false);
  expect(alone(BEATING, { damaged: true }).sail('ahead', 'ahead').can('setFullSail')).toBe(false);
  expect(alone(BEATING, { fullSail: true }).sail('ahead', 'ahead', 'ahead', 'takeInSail').ship('a').fullSail).toBe(
    false,
  );
});
