// What undo, and the number of questions put to 'chance', could give away.

import { resumeMatch } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { engine } from '../../index.js';
import { atSea } from '../../model/places.js';
import { type Table, table, wind } from '../../testing/shortcuts.js';
import { inshore, loose } from '../../testing/sketch.js';

const one = { ships: 1 };
const mayUndo = ({ state }: Table, action) => resumeMatch(engine, state).play(action).canUndo(action.player);

test('a plain move can be undone', () => {
  const at = wind('westerlies', 'british', { blocks: { channel: [atSea('0410'), one] } }).move('channel');
  expect(mayUndo(at, { type: 'sail', player: 'british', hex: '0411' })).toBe(true);
});

test('§13.5 a count of masts cannot be undone, even when it shows that nothing has changed', () => {
  const at = wind('westerlies', 'british', { blocks: { 'frigate-1': [loose('brest')] }, ports: { brest: one } });
  at.passTo().roll({ chit: ['british-2'] });
  expect(mayUndo(at, { type: 'activate', player: 'british', block: 'frigate-1', course: null })).toBe(false);
});

test('§13.2 undo does not show whether a port has a lookout', () => {
  const undoable = (ports) => {
    const at = wind('westerlies', 'british', { blocks: { channel: [loose('brest'), one] }, ports }).move(
      'channel',
      'inshore',
    );
    return mayUndo(at, { type: 'done', player: 'british' });
  };
  expect([{}, { brest: one }].map(undoable)).toEqual([false, false]);
});

test('§14.0 the Allies cannot undo the end of a search, which shows them what they found', () => {
  const blocks = { brest: [atSea('0410'), one], 'fog-1': [atSea('0410')], 'frigate-1': [atSea('0410')] };
  const at = wind('westerlies', 'allied', { blocks })
    .act('done')
    .first('search')
    .roll({ search: [6, 6] });
  expect(mayUndo(at, { type: 'done', player: 'allied' })).toBe(false);
});

/**
 * How often `'chance'` is asked, blanks and all, as it gives these results and then the first of each draw of some ids.
 */
function questionsIn(start, results, draws) {
  let [state, asked] = [start, 0];
  while (asked < results.length || draws.includes(engine.pendingDecisions(state)[0].roll)) {
    const offers = engine.legalActions(state, 'chance');
    const wanted = results[asked++];
    state = engine.applyAction(
      state,
      offers.find(({ value, piece }) => wanted === undefined || wanted === (value ?? piece)),
    );
  }
  return { state, asked };
}

test('§21.4.4 chance is asked as often whether or not a secret raid voids a directive', () => {
  const asked = (raided: boolean) => {
    const at = table({
      sites: [{ id: 'malta', marker: 'hidden', raided }],
      directives: { held: 'naples', cup: ['malta', 'alexandria'] },
    });
    const { state, asked } = questionsIn(at.state, ['initiative-1', 2, 3, 1], ['directive']);
    return [asked, state.directives.held];
  };
  expect([true, false].map(asked)).toEqual([
    [6, 'alexandria'],
    [6, 'malta'],
  ]);
});

test('§6.9.2 chance is asked as often whether or not the wreck that founders was the only one', () => {
  const asked = (wrecked: number) => {
    const at = table({ blocks: { channel: [atSea('0410'), { ships: 1, wrecked }] } });
    return questionsIn(at.state, ['weather-1', 2, 6], ['founderingWreck']).asked;
  };
  expect([1, 2].map(asked)).toEqual([4, 4]);
});

test('§5.10 chance is asked as often whether or not the rockets find a ship', () => {
  const asked = (ships: number) => {
    const orders = [{ id: 'rockets', due: 10, shown: true, met: false }];
    const at = table({
      blocks: { channel: [inshore('brest'), one] },
      ports: { brest: { ships } },
      orders,
      at: 'rockets',
    });
    return questionsIn(at.first('bombard').state, [4], ['burntShip']).asked;
  };
  expect([0, 1, 2].map(asked)).toEqual([2, 2, 2]);
});
