import { describe, expect, it } from 'vitest';
import { engine } from '../../game.js';
import { game, pack } from '../../testing/plain-counters.js';
import { battle, en, eu, meeting, picks, play, sketched, toMove } from '../../testing/shortcuts.js';

const samples = (state, seat, from = game) => Array.from({ length: 24 }, (_, seed) => from.resample(state, seat, seed));
const kinds = (states, read) => new Set(states.map((state) => JSON.stringify(read(state)))).size;
const lineAt = (state, side, place) =>
  state.forces[side].squadrons.find(({ area, port }) => (area ?? port) === place).ships;
const ratingOf = (ships) =>
  Math.max(...ships.map(({ leader }) => pack.leaders.list.find(({ id }) => id === leader)?.rating ?? 0));
const FRENCH = [
  ['brest', 'f1:F3 f2..f9'],
  ['toulon', 'f10:F1 f11'],
  ['rochefort', ''],
];

describe('a sample draws afresh', () => {
  const start = toMove({ england: [['portsmouth', 'e1:E2 e2']], europe: FRENCH, reserves: { brest: 'f20 f21' } });

  it.each([
    ['the size of a squadron', (state) => lineAt(state, 'europe', 'brest').length],
    ['which marker is a decoy', (state) => lineAt(state, 'europe', 'rochefort').length === 0],
    ['the names on the markers', (state) => state.forces.europe.squadrons[0].id],
    ['the ships in reserve', (state) => state.forces.europe.reserve.map(({ id }) => id)],
    ['damage', (state) => lineAt(state, 'europe', 'brest').some(({ damage }) => damage > 0)],
    ['the leaders', (state) => lineAt(state, 'europe', 'brest')[0]?.leader],
  ])('§3.3 %s', (_what, read) => {
    expect(kinds(samples(start, 'england'), read)).toBeGreaterThan(1);
  });

  it('§6.1 §6.233 the points left in a move, and last year’s siege', () => {
    const drawn = samples(play(start, en.sail({ squadron: 'england-1' })), 'europe');
    expect(kinds(drawn, ({ move }) => move.pointsLeft)).toBeGreaterThan(1);
    expect(kinds(drawn, ({ besieged }) => besieged)).toBe(2);
  });

  it('§10.3 §11.C the leaders who were carried over or purged, even for their own side and in open play', () => {
    const options = { revolution: true, openPlay: true };
    const state = engine.createGame({ scenario: 'napoleonic-wars', seed: 'pools', options });
    const drawn = samples(state, 'europe', engine);
    expect([kinds(drawn, (it) => it.purged) > 1, kinds(drawn, (it) => it.veterans) > 1]).toEqual([true, true]);
    for (const sample of drawn) expect(sample.forces).toEqual(state.forces);
  });

  it('§3.42 and is the same whichever marker holds the fleet', () => {
    const swapped = toMove({
      england: [['portsmouth', 'e1:E2 e2']],
      europe: [
        ['brest', ''],
        ['toulon', 'f30:F5 f12..f20'],
        ['rochefort', 'f3+2:F2'],
      ],
      reserves: { brest: 'f1 f2' },
    });
    expect(game.resample(swapped, 'england', 1)).toEqual(game.resample(start, 'england', 1));
  });
});

describe('a sample keeps', () => {
  it('§6.5 a total that a search announced, after the move has gone on', () => {
    const met = meeting('e1:E3 e2 e3', '', {
      europe: [
        ['english-channel', 'f1:F2 f2..f6'],
        ['brest', 'f10:F1 f11..f19'],
      ],
    });
    const passed = play(met, [...picks('avoid', 'fight'), en.move({ area: 'north-sea' })], { search: [6, 6, 6, 1] });
    const lines = samples(passed, 'england').map((sample) => lineAt(sample, 'europe', 'english-channel'));
    expect(new Set(lines.map((ships) => ships.length + ratingOf(ships)))).toEqual(new Set([8]));
    expect(kinds(lines, ({ length }) => length)).toBeGreaterThan(1);
  });

  it('§6.61 that a marker which was not removed in a search has ships', () => {
    const met = meeting('e1:E3 e2', '', {
      europe: [
        ['english-channel', 'f1:F2'],
        ['brest', ''],
        ['toulon', ''],
      ],
    });
    for (const sample of samples(play(met, picks('fight', 'fight')), 'england'))
      expect(lineAt(sample, 'europe', 'english-channel')).toHaveLength(1);
  });

  it('§11.B the rating that a weather roll announced', () => {
    const start = toMove({ options: { weather: true }, england: [['nore', '']], europe: FRENCH }, 'europe');
    const sailed = play(start, eu.sail({ squadron: 'france-1' }), { weather: [6] });
    for (const sample of samples(sailed, 'england'))
      expect(ratingOf(lineAt(sample, 'europe', 'bay-of-biscay'))).toBe(3);
  });

  it('§7.2 the line that the holder of the gauge saw before he withdrew, and not his own', () => {
    const start = battle('e1:E2 e2', 'f1:F1 f2+1 f3', { europe: [['brest', 'f10:F3 f11']] });
    const after = play(start, en.withdraw({ area: 'north-sea' }));
    const seen = lineAt(start, 'europe', 'english-channel');
    for (const sample of samples(after, 'england')) expect(lineAt(sample, 'europe', 'english-channel')).toEqual(seen);
    expect(kinds(samples(after, 'europe'), (sample) => lineAt(sample, 'england', 'north-sea'))).toBeGreaterThan(1);
    expect([game.viewFor(after, 'europe').sightings, game.viewFor(after, null).sightings]).toEqual([[], []]);
  });

  it('§7.31 a ship that fell back from a battle, in her port', () => {
    const start = battle('e1:E0', 'f1:F0', { reserves: { toulon: 'f10 f11' } }, 'western-med');
    const after = play(start, en.engage(), { broadside: [5, 1] });
    for (const sample of samples(after, 'england'))
      expect(sample.forces.europe.reserve).toContainEqual({ id: 'f1', damage: 0, leader: 'F0', port: 'toulon' });
  });

  it('§8.1 that a squadron which controls its area has two ships', () => {
    const europe = [
      ['bay-of-biscay', 'f1:F1 f2'],
      ['azores', ''],
      ['toulon', ''],
    ];
    for (const sample of samples(sketched({ at: 'control', europe }), 'england'))
      expect(lineAt(sample, 'europe', 'bay-of-biscay')).toHaveLength(2);
  });
});
