import { describe, expect, it } from 'vitest';
import { events, offers, refused, reserve } from '../../testing/readings.js';
import { battle, en, play, type Sketch, times } from '../../testing/shortcuts.js';

const engage = en.engage();

describe('retreat', () => {
  const beaten = (ships: string, area: string, more: Sketch = {}) =>
    play(battle(ships, 'f1', more, area), engage, { broadside: times(ships.split(' ').length + 1, 1) });

  it('§7.31 the nearest port is by movement points, and then by areas', () => {
    // Plymouth is one area downwind; Halifax is next door too, but against the wind.
    expect(reserve(beaten('e1+1', 'north-atlantic'), 'england')).toEqual(['plymouth: e1+1']);
  });

  it('§7.31 a nearer neutral port takes a ship with more than one damage, unless she began the year in one', () => {
    expect(reserve(beaten('e1+2', 'baltic-sea'), 'england')).toEqual(['copenhagen: e1+2']);
    expect(reserve(beaten('e1+1', 'baltic-sea'), 'england')).toEqual(['nore: e1+1']);
    expect(reserve(beaten('e1+2', 'baltic-sea', { beganNeutral: ['e1'] }), 'england')).toEqual(['nore: e1+2']);
    expect(reserve(beaten('e1+2', 'iberian-basin'), 'england')).toEqual(['gibraltar: e1+2']);
  });

  it('§7.31 between equally near ports the owner chooses', () => {
    const state = beaten('e1+1', 'outer-banks');
    expect(offers(state, 'england', 'retreat', 'port')).toEqual(['boston', 'new-york']);
    expect(refused(state, en.retreat({ ship: 'e1', port: 'halifax' }))).toBe('NOT_NEAREST_PORT');
  });

  it('§4.C no retreat goes through an area that the enemy holds', () => {
    expect(reserve(beaten('e1+1', 'cape-verde'), 'england')).toEqual(['antigua: e1+1']);
    const barred = beaten('e1+1', 'cape-verde', { europe: [['west-indies', 'f2 f3']] });
    expect(reserve(barred, 'england')).toEqual(['st-helena: e1+1']);
  });

  it('§4.C §8.2 an area worth no points is controlled by nobody, and blocks nothing', () => {
    const state = beaten('e1+1', 'gulf-of-guinea', { europe: [['angola-basin', 'f2 f3']] });
    expect(reserve(state, 'england')).toEqual(['st-helena: e1+1']);
  });

  it('§4.C §6.1 a control marker blocks while its battle is unfought, and no longer once Europe has lost it', () => {
    const firstRetreat = (sketch: Sketch, weatherGauge: number[]) =>
      events(
        play(battle('e1+1', 'f1', sketch, 'cape-verde'), engage, { broadside: [1, 1], weatherGauge }),
        'retreated',
      )[0]?.port;
    const contested = (control: string[]): Sketch => ({
      england: [['west-indies', 'e2 e3']],
      europe: [['west-indies', 'f2 f3']],
      control,
    });
    expect(firstRetreat(contested(['west-indies']), [6, 1])).toBe('st-helena');
    expect(firstRetreat(contested([]), [6, 1])).toBe('antigua');
    expect(firstRetreat({ england: [['west-indies', 'e2']], control: ['west-indies'] }, [])).toBe('antigua');
  });

  it('§4.C a ship that is cut off from every port slips through, and one enemy ship blocks nothing', () => {
    const europe = [['north-sea', 'f2 f3']] as const;
    expect(reserve(beaten('e1+1', 'baltic-sea', { europe }), 'england')).toEqual(['nore: e1+1']);
    expect(reserve(beaten('e1+1', 'cape-verde', { europe: [['west-indies', 'f2']] }), 'england')).toEqual([
      'antigua: e1+1',
    ]);
  });

  it('§7.31 each ship may take another of the equally near ports', () => {
    const state = beaten('e1+1 e2+1', 'outer-banks');
    expect(refused(state, en.retreat({ ship: 'e2', port: 'boston' }))).toBe('OUT_OF_ORDER');
    const home = play(state, [
      en.retreat({ ship: 'e1', port: 'new-york' }),
      en.retreat({ ship: 'e2', port: 'boston' }),
    ]);
    expect(reserve(home, 'england')).toEqual(['new-york: e1+1', 'boston: e2+1']);
  });

  it('§11.O a Russian keeps to European waters, where an English ship goes round by the ocean', () => {
    const sketch = {
      scenario: 'napoleonic-wars',
      options: { russians: true },
      ports: { gibraltar: 'france' },
    } as const;
    const state = beaten('e1+1 r1+1', 'iberian-basin', sketch);
    expect(reserve(state, 'england')).toEqual(['antigua: e1+1', 'nore: r1+1']);
  });
});
