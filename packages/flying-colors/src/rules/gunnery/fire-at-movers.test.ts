import { expect, test } from 'vitest';
import { ship } from '../../testing/battles.js';
import { active } from '../../testing/shortcuts.js';

const options = { fireAtMovingShips: true };
const passing = (terms = {}) => active({ red: [ship('a', 0, 0)], blue: [ship('x', 3, -2)], options, ...terms });

test('§4.5 tacks and sternway draw fire too, and a mover in command cannot answer it', () => {
  const under = (heading: 5 | 6) =>
    active({ red: [ship('a', 0, 0, heading)], blue: [ship('x', 4, -1)], options: { fireAtMovingShips: true } });
  expect(under(6).do('tack').do('fire').asked).toMatchObject({ player: 'blue', kind: 'aim' });
  expect(
    under(5)
      .do('makeSternway', {}, { sternway: [9] })
      .do('fallOff').asked.kind,
  ).toBe('fireAtMover');
});

test('§4.5 a ship may fire at an enemy that spends a point in her arc, but not after a free turn', () => {
  expect(passing({ options: {} }).do('ahead').asked.kind).toBe('sail');
  const t = passing()
    .do('ahead')
    .do('fire')
    .do('shoot', { aim: 'hull' }, { broadside: [9] });
  expect([t.saw('fired').defensive, t.asked.kind]).toEqual([true, 'sail']);
  expect(passing({ windTowards: 1 }).do('ahead').do('pass').do('wear').asked.kind).toBe('sail');
});

test('§4.5 such fire may rake', () => {
  expect(
    passing({ blue: [ship('x', 0, -4, 3)] })
      .do('ahead')
      .do('fire')
      .do('shoot', { rake: true }, { rake: [0], broadside: [0] })
      .saw('fired').rake,
  ).toBe('bow');
});

test('§4.5 an out-of-command mover may answer first', () => {
  const t = passing().withShip('a', { command: null }).do('ahead').do('fire');
  expect(t.asked).toMatchObject({ player: 'red', kind: 'defensiveFire' });
  expect(t.do('fire').do('shoot', { aim: 'hull' }, { broadside: [0] }).asked).toMatchObject({
    player: 'blue',
    kind: 'aim',
  });
});

test('§4.5 an out-of-command firer needs an unmodified check, or cannot fire so in this activation', () => {
  const trying = (roll: number) =>
    passing({ blueSide: { audacity: { swedish: 2 } } })
      .withShip('x', { command: null })
      .do('ahead')
      .do('fire', {}, { command: [roll] });
  expect(trying(2).asked.kind).toBe('aim');
  expect(trying(3).do('backSails').asked.kind).toBe('sail');
});

test('§4.5 a firer that has failed that check cannot answer the mover with defensive fire either', () => {
  const t = active({ red: [ship('a', 0, 0)], blue: [ship('x', 3, -2)], options: { fireAtMovingShips: true } })
    .withShip('x', { command: null })
    .do('ahead')
    .do('fire', {}, { command: [1] });
  expect(t.do('fire').asked).toMatchObject({ player: 'red', kind: 'aim' });
});

test('§4.5 every ship in whose arc a point is spent may fire', () => {
  const t = active({
    red: [ship('a', 0, 0)],
    blue: [ship('x', 3, -1), ship('w', -3, 2)],
    options: { fireAtMovingShips: true },
  });
  t.do('backSails')
    .do('fire', { ship: 'x' })
    .do('shoot', { aim: 'hull' }, { broadside: [0] });
  expect([t.asked.kind, t.offers('fire').map((it) => it.ship)]).toEqual(['fireAtMover', ['w']]);
});
