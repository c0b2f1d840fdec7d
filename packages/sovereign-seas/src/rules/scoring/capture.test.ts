import { describe, expect, it } from 'vitest';
import { pack } from '../../testing/plain-counters.js';
import { fleet, refused } from '../../testing/readings.js';
import { afterMovement, battle, en, eu, play, type Sketch } from '../../testing/shortcuts.js';

const off = (area: string, ships = 'e1:E3 e2', more: Sketch = {}) =>
  afterMovement({ england: [[area, ships]], ...more });
const attack = (port: string, leader = 'E3') => en.attackPort({ port, leader });
const rating = (port: string) => pack.ports.list.find(({ id }) => id === port)?.rating;

describe('capturing ports', () => {
  it('§6.23 the attacker’s die and leader must beat the defender’s die and port; a tie holds', () => {
    expect(rating('martinique')).toBe(3);
    expect(play(off('west-indies'), attack('martinique'), { portDefense: [4], portAttack: [4] }).ports.martinique).toBe(
      'france',
    );
    expect(play(off('west-indies'), attack('martinique'), { portDefense: [4], portAttack: [5] }).ports.martinique).toBe(
      'england',
    );
  });

  it('§6.23 it takes two ships and a leader, and the senior one', () => {
    expect(refused(off('west-indies', 'e1:E3'), attack('martinique'))).toBe('AREA_NOT_HELD');
    expect(refused(off('west-indies', 'e1 e2'), attack('martinique'))).toBe('AREA_NOT_HELD');
    expect(refused(off('west-indies', 'e1:E3 e2:E1'), attack('martinique', 'E1'))).toBe('NOT_SENIOR');
  });

  it('§6.23 §6.22 fixed, neutral and not yet hostile ports cannot be taken', () => {
    for (const port of ['brest', 'lisbon', 'havana'])
      expect(refused(off('gulf-of-mexico'), attack(port))).toBe('PORT_NOT_CAPTURABLE');
  });

  it('§6.23 one attempt for each area', () => {
    const state = afterMovement({
      england: [
        ['gulf-of-mexico', 'e1:E3 e2'],
        ['west-indies', 'e3:E2 e4'],
      ],
      year: 1762,
    });
    expect(refused(play(state, attack('havana'), { portDefense: [6], portAttack: [1] }), attack('new-orleans'))).toBe(
      'ONE_ATTACK_PER_AREA',
    );
  });

  it('§6.23 §3.6 Europe gives a port back to its first owner, or else to the senior leader that it names', () => {
    const allies = (area: string, ports = {}) => afterMovement({ europe: [[area, 'f1:F3 s1:S3']], year: 1762, ports });
    expect(
      play(allies('western-med'), eu.attackPort({ port: 'minorca', leader: 'S3' }), {
        portDefense: [1],
        portAttack: [6],
      }).ports.minorca,
    ).toBe('spain');
    expect(
      play(allies('western-med'), eu.attackPort({ port: 'minorca', leader: 'F3' }), {
        portDefense: [1],
        portAttack: [6],
      }).ports.minorca,
    ).toBe('france');
    expect(
      play(allies('west-indies', { martinique: 'england' }), eu.attackPort({ port: 'martinique', leader: 'S3' }), {
        portDefense: [1],
        portAttack: [6],
      }).ports.martinique,
    ).toBe('france');
  });

  it('§6.231 Quebec falls only after Louisburg, and then for good', () => {
    expect(refused(off('grand-banks'), attack('quebec-city'))).toBe('OTHER_PORT_FIRST');
    const later = off('grand-banks', undefined, { ports: { louisburg: 'destroyed' } });
    expect(play(later, attack('quebec-city'), { portDefense: [1], portAttack: [6] }).ports['quebec-city']).toBe(
      'england',
    );
    const revenge = afterMovement({
      europe: [
        ['grand-banks', 'f1:F3 f2'],
        ['western-med', ''],
      ],
      ports: { 'quebec-city': 'england' },
    });
    expect(refused(revenge, eu.attackPort({ port: 'quebec-city', leader: 'F3' }))).toBe('PORT_ENGLISH_FOR_GOOD');
  });

  it('§6.232 Louisburg is destroyed when it is taken', () => {
    const state = play(off('grand-banks'), attack('louisburg'), { portDefense: [1], portAttack: [6] });
    expect(refused(state, en.returnSquadron({ squadron: 'england-1', port: 'louisburg' }))).toBe('PORT_DESTROYED');
  });

  it('§6.233 Pondicherry needs the Bay of Bengal two years running', () => {
    const first = off('bay-of-bengal');
    expect(refused(first, attack('pondicherry'))).toBe('SIEGE_TOO_SHORT');
    const { besieged } = play(first, en.done());
    expect(
      play(off('bay-of-bengal', undefined, { besieged }), attack('pondicherry'), { portDefense: [1], portAttack: [6] })
        .ports.pondicherry,
    ).toBe('england');
    expect(afterMovement({ besieged }).besieged).toEqual([]);
  });
  describe('where both sides have disengaged in the Bay of Bengal, and an English squadron then withdraws into it', () => {
    const area = 'bay-of-bengal';
    const arrival = (besieged: string[]) => {
      const start = battle(
        'e1',
        'f1',
        {
          england: [['arabian-sea', 'e2:E3 e3']],
          europe: [['arabian-sea', 'f2']],
          besieged,
        },
        area,
      );
      // Each ship disables the other, and England wins the gauge in the Arabian Sea.
      return play(start, [en.engage(), en.withdraw({ area })], { broadside: [5, 5], weatherGauge: [6, 1] });
    };

    it('§6.233 §7.6 the area is uncontrolled, so the year is not the second toward Pondicherry', () => {
      const state = arrival([area]);
      expect(fleet(state, 'england')).toEqual(['bay-of-bengal: e2:E3 e3']);
      expect(refused(state, attack('pondicherry'))).toBe('SIEGE_TOO_SHORT');
    });

    it('§6.233 §7.6 nor is it the first', () => {
      expect(play(arrival([]), en.done()).besieged).toEqual([]);
    });
  });
});
