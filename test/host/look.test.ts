// A look's view is copied only when it is read. Nothing that a site does with a look should show that.
import { deepStrictEqual } from 'node:assert';
import { inspect } from 'node:util';
import { lookToJson } from 'age-of-sail/core/host';
import { expect, test } from 'vitest';
import { DUEL, hosted } from './support.js';

const sent = (look) => JSON.parse(lookToJson(look));

test('a look is the same spread, cloned, sent or printed', async () => {
  const [seat] = (await hosted(DUEL)).seats;
  const plain = sent(await seat.look());
  for (const copy of [
    (look) => look,
    (look) => ({ ...look }),
    structuredClone,
    (look) => JSON.parse(JSON.stringify(look)),
  ]) {
    deepStrictEqual(copy(await seat.look()), plain);
  }
  expect(inspect(await seat.look())).toBe(inspect(plain));
});

test('what a site adds to a look, or takes from it, is what is sent', async () => {
  const [seat] = (await hosted(DUEL)).seats;
  const edits = [
    (look) => Object.assign(look, { opponent: 'Broke', legal: [] }),
    (look) => Object.assign(look, { view: null }),
    (look) => Reflect.deleteProperty(look, 'orders'),
    (look) => Reflect.deleteProperty(look, 'view'),
    (look) => look.view.ships.pop(),
  ];
  for (const edit of edits) {
    const [look, plain] = [await seat.look(), sent(await seat.look())];
    for (const it of [look, plain]) edit(it);
    expect(sent(look)).toEqual(plain);
  }
});

test('changing a look changes nothing of the game', async () => {
  const [seat] = (await hosted(DUEL)).seats;
  const before = sent(await seat.look());
  (await seat.look()).view.players.push('pirate');
  JSON.stringify(await seat.look(), (key, value) => (key === 'players' ? value.reverse() : value));
  expect(sent(await seat.look())).toEqual(before);
});
