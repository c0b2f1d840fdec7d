import { playUntil } from '@age-of-sail/core/testing';
import { describe, expect, it } from 'vitest';
import { demobilizing, draw } from '../../testing/shortcuts.js';
import { en, fleet, game, nextYear, offers, play, refused, reserve } from '../../testing/stage.js';

describe('prizes', () => {
  const owed = (ship: string) =>
    draw(demobilizing({ options: { boarding: true }, state: { prizes: [{ ship, nation: 'england' }] } }));

  it('§11.L the captor adds the closest unused ship, from outside the war first and of the same guns if he can', () => {
    expect(offers(owed('fSmall'), 'england', 'commissionPrize', 'ship')).toEqual(['eSmall']);
    const ships = offers(owed('fBig'), 'england', 'commissionPrize', 'ship');
    expect(ships).toEqual(['eBig']);
    expect(refused(owed('fBig'), en.commissionPrize({ ship: 'e1' }))).toBe('NOT_CLOSEST_MATCH');
  });

  it('§11.L she serves for that year only', () => {
    const { state } = playUntil(
      game,
      play(owed('fSmall'), en.commissionPrize({ ship: 'eSmall' })),
      ({ phase }) => phase === 'frigates',
    );
    expect(JSON.stringify([fleet(state, 'england'), reserve(state, 'england')])).toContain('eSmall');
    expect(
      reserve(nextYear({ reserves: { nore: 'e1 eSmall' }, more: { england: { extras: ['eSmall'] } } }), 'england'),
    ).toEqual(['nore: e1']);
  });
});
