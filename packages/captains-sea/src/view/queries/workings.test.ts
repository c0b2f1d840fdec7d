import { applyScripted } from '@age-of-sail/core/testing';
import { expect, test } from 'vitest';
import { engine, workingOf } from '../../index.js';
import { position } from '../../testing/index.js';
import { atTheGuns, BROADSIDE, times } from '../../testing/shortcuts.js';

test('§11.6 smoke shows the row that each section read, and they add up to what was laid', () => {
  const start = position({ at: 'fire', ships: [{ id: 'chesapeake' }, { id: 'shannon' }] });
  const [{ player }] = engine.pendingDecisions(start);
  const fire = engine.legalActions(start, player).find(({ type }) => type === 'fire');
  const until = ({ events }) => events.some(({ type }) => type === 'smokeLaid');
  const after = applyScripted(engine, start, fire, { rest: 'lowest' }, { idle: true, until });
  const laid = after.events.find(({ type }) => type === 'smokeLaid');
  const [{ terms, total }] = workingOf(engine.viewFor(after, null), laid);
  expect(terms[0]).toMatchObject({ rule: '11.6', reason: expect.stringMatching(/^a section of \d+ di/) });
  expect([total, total > 0]).toEqual([laid.value, true]);
});

const chain = { loads: { starboardFore: 'chain', starboardAft: 'chain' } };
const fighting = { sail: 'fighting' };

/** What the working says after the table's cell, for a broadside with six net hits. */
function changesTo(layout, aim, asStored = (event) => event) {
  const table = atTheGuns(layout)
    .act('fire', { ...BROADSIDE, aim })
    .roll({ attack: times(6, 6), defense: times(4, 1), damage: [3, 3, 3] });
  const [event] = table.events('attackResolved');
  const [{ readings }] = table.engine.queries.workingOf(table.view(null), asStored(event), table.events('rolled'));
  return readings.slice(1);
}

test.each([
  [{ bold: { heading: 3 } }, 'low', /^A stern rake adds half [^.]*\.8\)\. That/],
  [{ alert: chain, bold: { heading: 3 } }, 'low', /^Chain shot makes no hull hit \(11\.4\.9\)\. That/],
  [{ alert: chain }, 'high', /^Chain shot adds/],
  [{ bold: fighting }, 'high', /^Fighting sail halves the rigging hits \(11\.4\.9\)\. That/],
  // Half of 1 rounds up to 1, so the hits alone cannot tell this from chain shot at medium sail.
  [{ alert: chain, bold: fighting, damage: [1, 3, 1] }, 'high', /^Fighting sail halves.* Chain shot adds/],
  // Half of 2, and one more, is what the table gave.
  [{ alert: chain, bold: fighting, damage: [2, 0, 1] }, 'high', /^Fighting sail halves.* Chain shot adds/],
])('§11.4.9 §11.8 the working names what changed the cell: %o, aimed %s', (layout, aim, sentence) => {
  expect(changesTo({ damage: [3, 3, 1], ...layout }, aim)).toEqual([expect.stringMatching(sentence)]);
});

test('§11.4.9 the working names no cause where there was none, or where a stored event does not say', () => {
  expect(changesTo({ damage: [3, 3, 1], bold: fighting }, 'low')).toEqual([]);
  const asStored = ({ adjustments: _adjustments, ...event }) => event;
  expect(changesTo({ damage: [3, 3, 1], bold: fighting }, 'high', asStored)).toEqual([expect.stringMatching(/^That/)]);
});
