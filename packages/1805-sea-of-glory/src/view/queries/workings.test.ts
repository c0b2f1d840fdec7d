import { expect, test } from 'vitest';
import { engine, workingOf } from '../../index.js';
import { position } from '../../testing/index.js';

test('§17.7 the second signal shows the cell of the matrix that the two of them lead to', () => {
  const start = position({ at: 'signals', ships: [{ id: 'gb-victory' }, { id: 'fr-bucentaure' }] });
  const signalOf = (seat) => engine.legalActions(start, seat).find(({ sail }) => sail === 'easy');
  const after = engine.applyActions(start, ['british', 'allied'].map(signalOf));
  const view = engine.viewFor(after, null);
  const [first, second] = after.events.filter(({ type }) => type === 'commandRolled');
  const gauge = { type: 'gaugeTaken', rule: '17.3', windward: 'british', atAnchor: false };
  const cell = engine.pack.tactics.matrix.find((it) => it.windward === first.tactic && it.leeward === second.tactic);
  const names = { escape: 'an escape', admiralsChoice: "the better admiral's choice" };
  const result = names[cell.sameSail] ?? engine.describeMessage(view, { id: `name.combat.${cell.sameSail}` });
  expect(workingOf(view, first, [gauge])[0].readings).toEqual([]);
  expect(workingOf(view, second, [gauge, first])[0].readings).toEqual([expect.stringContaining(`reads ${result}.`)]);
});

test("§6.7 §6.9 weather shows where its severity lies, and the grid's row unless it is harmless", () => {
  const view = engine.viewFor(position({}), null);
  const readingsAt = (total, weather) => {
    const roll = { id: 'severity', die: 'd6', dice: [total], modifiers: [], total };
    return workingOf(view, { type: 'weatherRolled', rule: '6.7', zoneRoll: null, zones: [], roll, weather })[0]
      .readings;
  };
  expect(readingsAt(1, 'squalls')).toEqual([expect.stringContaining(`gale begins at ${engine.pack.weather.gale}`)]);
  expect(readingsAt(6, 'storm')[1]).toContain(engine.pack.grid.rows[5].join(', '));
});
