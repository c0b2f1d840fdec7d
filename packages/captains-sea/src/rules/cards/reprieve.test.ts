import { expect, test } from 'vitest';
import { begin, type Setting, type ShipChanges } from '../../testing/shortcuts.js';

const keep = (alert: ShipChanges, layout: Setting = {}) => begin('housekeeping', { ...layout, alert });

test('§17.4 a card after the roll can change the result', () => {
  const hands = { american: ['nail-the-colours'] };
  const failed = (layout: Setting) => keep({ crew: 0 }, { hands, ...layout }).act('pass');
  const play = { card: 'nail-the-colours', ship: 'alert' };
  expect(
    failed({})
      .roll({ strike: [1] })
      .act('pass')
      .ship('alert').fate,
  ).toBe('struck');
  expect(
    failed({})
      .roll({ strike: [1] })
      .act('playCard', play).state.outcome,
  ).toBeNull();
  expect(
    failed({ bold: { crew: 0 } })
      .roll({ strike: [1, 1] })
      .act('playCard', play)
      .ship('bold').fate,
  ).toBe('struck');
});
