import { expect, test } from 'vitest';
import { begin, type Setting } from '../../testing/shortcuts.js';

const on = (card: string, ship = 'alert') => ({ card, ship });

const drawn = (card: string, layout: Setting = {}) => begin('housekeeping', layout).draw(card);

test('§1.7.1 one is shown and carried out at once, and the deck is reshuffled', () => {
  const table = drawn('wind-veers', { discards: ['smart-helm'] });
  expect([table.state.wind, table.state.discards, table.view().deckSize]).toEqual([2, [], 40]);
  expect(table.view('british').events).toContainEqual(
    expect.objectContaining({ type: 'cardPlayed', card: 'wind-veers' }),
  );
});

test('§1.7.1 one that does not apply does nothing, and the deck is still reshuffled', () => {
  const table = drawn('gun-bursts', { bold: { firedThisTurn: true }, discards: ['smart-helm'] });
  expect([table.state.ships.map(({ crew }) => crew), table.state.discards]).toEqual([[10, 10], []]);
});

test('§1.7.1 the reshuffle follows the event, and takes the cards that were discarded during it', () => {
  const table = drawn('officer-falls', { bold: { hitThisTurn: true }, hands: { british: ['smart-helm'] } });
  table.act('discardForBonus', on('smart-helm', 'bold')).roll({ morale: [6] });
  expect([table.state.turn, table.state.discards, table.view().deckSize]).toEqual([2, [], 40]);
});

test('§1.7.1 each event falls on the ships that its card names', () => {
  const fired = { firedThisTurn: true };
  expect(drawn('gun-bursts', { alert: fired, bold: fired }).state.ships.map(({ crew }) => crew)).toEqual([9, 10]);
  expect(drawn('squall', { alert: { sail: 'fighting' } }).state.ships.map(({ rigging }) => rigging)).toEqual([10, 9]);
  expect(
    drawn('officer-falls', { bold: { hitThisTurn: true } })
      .roll({ morale: [1] })
      .state.ships.map(({ morale }) => morale),
  ).toEqual(['handy', 'fair']);
  expect(drawn('fresh-gust', { smoke: [{ x: 0, y: 0, smoke2: 1, smoke1: 0 }] }).state.smoke).toEqual([]);
});

test('§1.7.1 §1.2 a shift of wind can put a ship in irons, free one, or undo a maneuver', () => {
  const advance = { maneuver: 'advance', cost: 3, paid: 1 } as const;
  const table = drawn('wind-backs', {
    alert: { heading: 4, plot: advance },
    bold: { heading: 5 },
    consort: { heading: 2, plot: advance },
  });
  expect(table.view('american').ships).toMatchObject([
    { position: 'H', plot: null, irons: { turning: null } },
    { plot: advance, irons: null },
    { position: 'G', irons: null },
  ]);
});
