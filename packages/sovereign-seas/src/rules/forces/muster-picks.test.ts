import { describe, expect, it } from 'vitest';
import { game, pack } from '../../testing/plain-counters.js';
import { refused, reserve } from '../../testing/readings.js';
import { add, at, begin, en, eu, form, mustering, play } from '../../testing/shortcuts.js';

const finish = [en.done(), eu.done()];

describe('reorganization', () => {
  const start = mustering({
    england: [
      ['portsmouth', 'e1+1:E1 e2'],
      ['halifax', 'e3:E2'],
    ],
    reserves: { portsmouth: 'e4', new: 'e5' },
  });

  it('§5.3 squadrons are formed one at a time, with no taking back', () => {
    const open = play(start, [...form('portsmouth'), add('e1')]);
    expect([refused(start, add('e1')), refused(play(start, begin()), add('e1'))]).toEqual([
      'NO_SQUADRON_OPEN',
      'PORT_NEEDED',
    ]);
    expect([begin(2), at('nore'), add('e1'), add('f1')].map((it) => refused(open, it))).toEqual([
      'SQUADRON_OPEN',
      'ALREADY_CHOSEN',
      'ALREADY_CHOSEN',
      'UNKNOWN_SHIP',
    ]);
  });

  it('§5.1 a new ship must be given a squadron or a port of her nation', () => {
    expect([en.done(), en.berthShip({ ship: 'e5', port: 'lisbon' })].map((it) => refused(start, it))).toEqual([
      'SHIPS_UNPLACED',
      'NOT_NATIONAL_PORT',
    ]);
    expect(reserve(play(start, [en.berthShip({ ship: 'e5', port: 'bombay' }), ...finish]), 'england')).toContain(
      'bombay: e5',
    );
  });

  it('§5.3 the offer stays small with every marker free and ships in every port', () => {
    const reserves = Object.fromEntries(pack.ports.list.map(({ id }, n) => [id, `f${n + 1}`]));
    const ports = { louisburg: 'france', pondicherry: 'france' };
    const state = mustering({ scenario: 'maritime-war', reserves, ports, year: 1782 });
    const opened = play(state, eu.formSquadron({ squadron: 'france-1' }));
    expect([state, opened].map((it) => game.legalActions(it, 'europe').length)).toEqual([21 + 1, 39]);
  });
});
