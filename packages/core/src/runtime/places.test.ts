import { expect, test } from 'vitest';
import { readyToFire, withFrames } from '../sample/play.js';

// Its agenda is turnEnd, blue's orders and, on top, red's.
const state = readyToFire();
const admitting = (kind, code) => () => withFrames({ [kind]: () => code }).pendingDecisions(structuredClone(state));

test.each([
  ['orders', { before: ['turnEnd', 'shot'] }, 'agenda[1]: must be followed by shot'],
  ['orders', { within: ['shot', 'loading'] }, 'agenda[1]: must be followed by shot or loading'],
  ['orders', { outside: ['turnEnd'] }, 'agenda[1]: cannot come before turnEnd'],
  ['orders', { next: ['turnEnd'] }, 'agenda[2]: must be followed at once by turnEnd'],
  ['orders', { next: [] }, 'agenda[1]: must be the last step'],
  ['orders', { once: true }, 'agenda[2]: is on the agenda twice'],
  ['turnEnd', { onTop: true }, 'agenda[0]: cannot be interrupted'],
  ['orders', (_context, { side }) => (side === 'red' ? { phases: ['night'] } : {}), 'agenda[2]: is not a step of'],
])('a frame out of its place is refused: %s %j', (kind, place, fault) => {
  expect(admitting(kind, { place })).toThrow(`state.${fault}`);
});

test("a frame in its place goes on to its rule's own check", () => {
  const place = { before: ['turnEnd'], within: ['shot', 'turnEnd'], outside: ['shot'], next: ['turnEnd', 'orders'] };
  const validate = (_context, { side }, report) => side === 'red' && report(['side'], 'is odd');
  expect(admitting('orders', { place })).not.toThrow();
  expect(admitting('orders', { place, validate })).toThrow('state.agenda[2].side: is odd');
});
