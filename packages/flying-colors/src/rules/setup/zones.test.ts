import { expect, test } from 'vitest';
import { position } from '../../testing/index.js';
import { Table } from '../../testing/shortcuts.js';

const start = (scenario: object | string, options = {}) =>
  new Table(position({ scenario, at: 'setUp', dice: 'manual', options }));

const berths = (t: Table) => t.offers('deploy').map((it) => it.at);
const duel = (option: string) => start('bec-du-raz', { [option]: true });

test('§2.1.2 §5.1 §5.2.1 the attacker starts at the star side of the hexagon, and the defender in a rolled area', () => {
  const t = duel('meetingDuel');
  const star = berths(t);
  expect([t.state.battle.chart.outline, t.asked.player]).toEqual([{ shape: 'hexagon', radius: 14 }, 'british']);
  expect(star.map((hex) => hex.r)).toEqual([...Array(5).fill(-14), ...Array(5).fill(-13)]);
  expect(
    t
      .do('deploy')
      .do('face', {}, { defenderArea: [4] })
      .saw('areaRolled').area,
  ).toBe('C');
  expect([t.asked.player, berths(t).map((hex) => hex.r)]).toEqual([
    'french',
    [...Array(5).fill(14), ...Array(5).fill(13)],
  ]);
});
