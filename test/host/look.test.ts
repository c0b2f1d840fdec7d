// A look's view is copied only when it is read. Nothing that a site does with a look should show that.
import { deepStrictEqual } from 'node:assert';
import { setImmediate } from 'node:timers/promises';
import { inspect } from 'node:util';
import { lookToJson } from 'age-of-sail/core/host';
import { expect, onTestFinished, test } from 'vitest';
import { DUEL, glance, hosted, move } from './support.js';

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

test('each watch hears what a look would give, whatever is done to the answer of the move', async () => {
  const { seats, spectator } = await hosted(DUEL);
  const watches = [...seats, spectator].map((door) => {
    const heard = [];
    onTestFinished(door.watch((look) => heard.push(look)));
    return { door, heard };
  });
  for (let moves = 0; moves < 40; moves++) {
    const looks = await Promise.all(watches.map(({ door }) => glance(door)));
    const answer = await move(seats[looks.findIndex(({ legal }) => legal.length > 0)]);
    answer.view.ships.pop();
    lookToJson(answer);
    await setImmediate();
    for (const [index, { door, heard }] of watches.entries()) {
      const expected = await door.look({ since: looks[index].cursor });
      if (expected.version > looks[index].version) expect(lookToJson(heard.at(-1))).toBe(JSON.stringify(expected));
    }
  }
});
