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
