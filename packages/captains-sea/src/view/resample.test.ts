import { expect, test } from 'vitest';
import { begin, loading, NO_CHASERS, type Table } from '../testing/shortcuts.js';
import { deckWith } from '../testing/test-pack.js';

/** The different values of something in the American's samples. */
function seen({ engine, state }: Table, read): string[] {
  const values = Array.from({ length: 80 }, (_, seed) => read(engine.resample(state, 'american', seed)));
  return [...new Set(values.map(String))].sort();
}

const maneuver = ({ ships }) => ships[1].plot.maneuver;

test('§1.7.2 a hand keeps its size, and comes from the Hold cards of the pack that the seat has not seen', () => {
  const effects = [{ op: 'clearSmoke' }];
  const pack = deckWith({
    a: { moment: 'strike' },
    b: { moment: 'strike' },
    c: { moment: 'strike' },
    d: { type: 'playNow', effects },
  });
  const table = begin('crew', { pack, hands: { american: ['a'], british: ['c', 'c'] }, discards: ['a', 'b'] });
  expect(seen(table, ({ sides }) => sides[1].hand)).toEqual(['b,c', 'c,c']);
  expect(seen(table, ({ sides }) => sides[0].hand)).toEqual(['a']);
});

test('§10.0 §11.7 a face-down load can be any shot, even in a lost ship, and a shown one stays', () => {
  const loads = { portFore: { shot: 'chain', faceUp: true }, portAft: loading('round', 5) };
  const table = begin('crew', { bold: { loads }, dash: { fate: 'struck' } });
  const any = ['chain', 'double', 'round'];
  expect(seen(table, ({ ships }) => ships[1].loads.portFore.shot)).toEqual(['chain']);
  expect(seen(table, ({ ships }) => ships[1].loads.portAft.shot)).toEqual(any);
  expect(seen(table, ({ ships }) => ships[1].loads.portAft.due)).toEqual(['5']);
  expect(seen(table, ({ ships }) => ships[2].loads.starboardFore.shot)).toEqual(any);
  expect(seen(table, ({ ships }) => ships[0].loads.portAft.shot)).toEqual(['round']);
});

// On heading 2 an Advance costs 3, wearing to starboard 2, and wearing to port or backing sail 1.
const underWay = (bold, turn = 1) =>
  begin('fire', { turn, impulse: 7, bold: { heading: 2, ...NO_CHASERS, plot: { maneuver: 'advance' }, ...bold } });

test('§9.0 §9.1 a maneuver costs more than has been paid, and is none that her markers forbid', () => {
  const activations = [8, 10, 12];
  expect(seen(underWay({ activations }), maneuver)).toEqual(['advance', 'backSail', 'wearPort', 'wearStarboard']);
  expect(seen(underWay({ activations, plot: { maneuver: 'advance', paid: 1 } }), maneuver)).toEqual([
    'advance',
    'wearStarboard',
  ]);
  expect(seen(underWay({ activations, noWear: true }), maneuver)).toEqual(['advance', 'backSail']);
});

test('§9.1.5 a maneuver runs into the next turn if she strains, and otherwise only if it came from the last', () => {
  const straining = underWay({ activations: [12], strain: 1 });
  expect(seen(straining, maneuver)).toEqual(['advance', 'wearStarboard']);
  expect(seen(straining, ({ ships }) => ships[1].strain.block)).toEqual(['1', '2']);
  const plot = { maneuver: 'backSail' };
  expect(seen(underWay({ speed: 2, plot }, 2), maneuver)).toEqual(['backSail', 'wearPort']);
  expect(seen(underWay({ speed: 1, plot }, 2), maneuver)).toContain('advance');
});

test('§9.0 a maneuver that has been shown stays', () => {
  const way = { speed: 2, plot: { maneuver: 'backSail' } };
  const table = begin('maneuver', { impulse: 6, alert: way, bold: way });
  expect([table.asked, seen(table, maneuver)]).toEqual(['american moveOrder', ['backSail']]);
});
