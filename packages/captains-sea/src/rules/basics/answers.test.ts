import { expect, test } from 'vitest';
import { atTheGuns, begin } from '../../testing/shortcuts.js';

const said = (table, type) => table.engine.describeAction(table.view('american'), { type, player: 'american' });

test('§5.0 §11.0 "done" says which run of picks it ends', () => {
  expect([said(begin('crew'), 'done'), said(atTheGuns(), 'done')]).toEqual([
    'Finish assigning crew.',
    'Hold any further fire.',
  ]);
});

test('§1.7.4 a pass is no answer to a question that must be answered', () => {
  expect([begin('crew').refusal('pass'), begin('bonusMove').refusal('pass')]).toEqual(['WRONG_MOMENT', undefined]);
});
