import { expect, test } from 'vitest';
import { begin } from '../../testing/shortcuts.js';

const SIX = ['as-you-bear', 'damp-powder', 'grapnels-away', 'marines-aloft', 'smart-helm', 'wet-the-sails'];

test.each([
  ['handy', 6],
  ['fair', 5],
  ['unfit', 4],
])('§1.7.2 a %s crew holds %i cards, and discards after a draw beyond that', (morale, limit) => {
  const draw = (held: number) => {
    const table = begin('housekeeping', { alert: { morale }, hands: { american: SIX.slice(0, held) } });
    return (table.asked === 'american rally' ? table.act('pass') : table).draw('stout-timbers');
  };
  expect(draw(limit - 1).state.turn).toBe(2);
  const table = draw(limit);
  expect([table.asked, table.refusal('discard', { card: 'squall' })]).toEqual(['american discard', 'CARD_NOT_HELD']);
  expect(table.act('discard', { card: 'as-you-bear' }).state).toMatchObject({ turn: 2, discards: ['as-you-bear'] });
});

test('§1.7.2 a fall in morale cuts the hand at once', () => {
  const table = begin('housekeeping', { bold: { hull: { portAft: 0 }, crew: 0 }, hands: { british: SIX } })
    .act('pass')
    .roll({ ruinedSections: [1] });
  expect(table.asked).toBe('british discard');
});
