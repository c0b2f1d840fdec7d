import { describe, expect, it } from 'vitest';
import { pack } from '../../testing/plain-counters.js';
import { asked, refused } from '../../testing/readings.js';
import { add, ashore, at, begin, en, eu, lead, mustering, play } from '../../testing/shortcuts.js';

const close = en.closeSquadron();
const finish = [en.done(), eu.done()];

describe('set-up', () => {
  const start = mustering({
    reserves: { new: 'e1 e2 e3 f1 f2' },
    leaders: ashore('E1', 'E2', 'E3', 'F1', 'F2'),
    year: 1756,
  });
  const squadron = (n: number) => [begin(n), add(`e${n}`), lead(`E${n}`, `e${n}`), close];

  it('§3.7 Europe places first, by turns, and Portsmouth and the Nore each get a squadron', () => {
    const french = [1, 2].flatMap((n) => [
      eu.formSquadron({ squadron: `france-${n}` }),
      eu.addShip({ ship: `f${n}` }),
      eu.assignLeader({ leader: `F${n}`, ship: `f${n}` }),
      eu.closeSquadron(),
    ]);
    const formed = play(start, [...[1, 2, 3].flatMap(squadron), ...french, ...finish]);
    const place = (n: number, port: string) => en.placeSquadron({ squadron: `england-${n}`, port });
    const state = play(formed, [
      eu.placeSquadron({ squadron: 'france-1', port: 'brest' }),
      place(1, 'halifax'),
      eu.placeSquadron({ squadron: 'france-2', port: 'toulon' }),
    ]);
    expect([place(2, 'plymouth'), place(2, 'lisbon')].map((it) => refused(state, it))).toEqual([
      'HOME_PORT_EMPTY',
      'NOT_NATIONAL_PORT',
    ]);
    expect(asked(play(state, [place(2, 'nore'), place(3, 'portsmouth')]))).toBe('england:frigates');
  });
});

describe('Russians in a war of one’s own', () => {
  const war = { ...pack.wars[2], firstYear: 1796, lastYear: 1797 };

  it('§3.7 §11.O join squadrons at set-up, which start in their waters and leave one for Portsmouth', () => {
    const start = mustering({
      scenario: { id: 'nile', title: 'To the Nile', wars: [war] },
      options: { russians: true },
      reserves: { new: 'e1 e2 r1 r2' },
      leaders: ashore('E1', 'E2', 'R1', 'R2'),
      year: 1796,
    });
    const second = play(start, [begin(), add('e1'), add('r1'), lead('R1', 'r1'), close, begin(2), add('e2')]);
    expect(refused(second, add('r2'))).toBe('HOME_PORT_EMPTY');
    const formed = play(second, [lead('E2', 'e2'), close, ...finish]);
    expect([at('portsmouth'), at('gibraltar'), at('nore', 2), at('nore')].map((it) => refused(formed, it))).toEqual([
      'RUSSIANS_CONFINED',
      'HOME_PORT_EMPTY',
      'HOME_PORT_EMPTY',
      null,
    ]);
  });
});
