import { describe, expect, it } from 'vitest';
import { position } from './index.js';

describe('the year of a layout', () => {
  it('§10.5 may be given as a turn of a campaign, and brings its war', () => {
    const state = position({ scenario: 'long-campaign', turn: 9 });
    expect(state).toMatchObject({
      year: 1779,
      war: { number: 2 },
      laterWars: [{ number: 3 }],
      ports: { boston: 'france' },
    });
    expect(state.active).toEqual(['england', 'france', 'spain']);
    expect(position({ scenario: 'long-campaign', year: 1779 })).toEqual(state);
  });

  it('§10.3.2 §10.3.4 §11.O has what must have happened by then', () => {
    expect(position({ scenario: 'napoleonic-wars', year: 1803, options: { russians: true } })).toMatchObject({
      peaceYear: 1799,
      russiansGone: true,
      ports: { 'new-orleans': 'neutral' },
    });
  });

  it('§10.1.1 has yet to bring in its nations at its very start', () => {
    const { events } = position({ year: 1762, at: 'newYear', ships: [{ id: 'england-namur' }] });
    expect(events).toMatchObject([{ type: 'yearBegan' }, { type: 'nationEntered', nation: 'spain' }]);
  });

  it('§10.1 has the opening control markers until the first movement is over', () => {
    expect(position({ turn: 1, at: 'frigates' }).control).toEqual(['bay-of-biscay', 'west-indies']);
    expect(position({ turn: 1, at: 'repair' }).control).toEqual([]);
  });
});
