import { describe, expect, it } from 'vitest';
import { battle, en, offers, play, refused, reserve, type Staging, times } from '../test-support/stage.js';

const engage = en.engage();

describe('retreat', () => {
  const beaten = (ships: string, area: string, more: Staging = {}) =>
    play(battle(ships, 'f1', more, area), engage, times(ships.split(' ').length + 1, 1));

  it('§7.31 the nearest port is by movement points, and then by areas', () => {
    // Plymouth is one area downwind; Halifax is next door too, but against the wind.
    expect(reserve(beaten('e1+1', 'north-atlantic'), 'england')).toEqual(['plymouth: e1+1']);
  });

  it('§7.31 a nearer neutral port takes a ship with more than one damage, unless she began the year in one', () => {
    expect(reserve(beaten('e1+2', 'baltic-sea'), 'england')).toEqual(['copenhagen: e1+2']);
    expect(reserve(beaten('e1+1', 'baltic-sea'), 'england')).toEqual(['nore: e1+1']);
    expect(reserve(beaten('e1+2', 'baltic-sea', { more: { england: { beganNeutral: ['e1'] } } }), 'england')).toEqual([
      'nore: e1+2',
    ]);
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
    const staging = {
      scenario: 'napoleonic-wars',
      options: { russians: true },
      state: { ports: { gibraltar: 'france' } },
    } as const;
    const state = beaten('e1+1 r1+1', 'iberian-basin', staging);
    expect(reserve(state, 'england')).toEqual(['antigua: e1+1', 'portsmouth: r1+1']);
  });
});
