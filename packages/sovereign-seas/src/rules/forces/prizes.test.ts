import { playUntil } from '@age-of-sail/core/testing';
import { describe, expect, it } from 'vitest';
import { game } from '../../testing/plain-counters.js';
import { fleet, offers, refused, reserve } from '../../testing/readings.js';
import { demobilizing, draw, en, nextYear, play } from '../../testing/shortcuts.js';

describe('prizes', () => {
  const owed = (ship: string) =>
    draw(demobilizing({ options: { boarding: true }, ships: [{ id: ship, status: 'captured' }] }));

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
      reserve(
        nextYear({ reserves: { nore: 'e1' }, ships: [{ id: 'eSmall', port: 'nore', standsForPrize: true }] }),
        'england',
      ),
    ).toEqual(['nore: e1']);
  });
});
