import { expect, test } from 'vitest';
import { newTurn, wind } from '../../testing/shortcuts.js';
import { maySortie } from '../../testing/sketch.js';

test('§5.8 the provisions cup is refilled with two May Sortie and three May Not', () => {
  const at = newTurn({ provisions: maySortie('brest', 'cadiz') }).passTo();
  expect(at.cup).toEqual(['May Sortie', 'May Sortie', 'May Not Sortie', 'May Not Sortie', 'May Not Sortie']);
  expect(at.draw().draw().draw().state.provisions).toEqual([]);
});

test('§5.12 each chit goes face down on any Allied port in Europe', () => {
  const at = newTurn({ date: 2 })
    .passTo()
    .roll({ provisions: ['May Sortie'] })
    .roll({ provisions: ['May Not Sortie'] });
  expect(new Set(at.offers('provision').map(({ port }) => port))).toEqual(
    new Set(['brest', 'rochefort', 'ferrol', 'cadiz', 'cartagena', 'toulon']),
  );
  at.act('provision', { port: 'toulon', maySortie: true });
  expect(at.refusal('provision', { port: 'brest', maySortie: true })).toBe('NO_SUCH_CHIT');
  expect(at.refusal('provision', { port: 'havana', maySortie: false })).toBe('BAD_PROVISIONS_PORT');
  at.act('provision', { port: 'brest', maySortie: false });
  expect(at.view('british').provisions.map(({ port, maySortie }) => [port, maySortie])).toEqual([
    ['brest', null],
    ['toulon', null],
  ]);
});

test('§5.12 an Allied fleet needs May Sortie in Europe, and shows it; no one else needs a chit', () => {
  const ports = { brest: { ships: 1 }, rochefort: { ships: 1 }, havana: { ships: 1 }, plymouth: { ships: 1 } };
  const at = wind('noreaster', 'allied', {
    ports,
    provisions: [...maySortie('brest'), { port: 'rochefort', maySortie: false, shown: false }],
  });
  expect(at.refusal('sortie', { port: 'rochefort' })).toBe('NO_PROVISIONS');
  expect(at.sortie('brest', 'cadiz').go('sea').view('british').provisions[0]).toEqual({
    port: 'brest',
    maySortie: true,
    shown: true,
  });
  expect(wind('trades-1', 'allied', { ports }).refusal('sortie', { port: 'havana' })).toBeNull();
  expect(wind('noreaster', 'british', { ports }).refusal('sortie', { port: 'plymouth' })).toBeNull();
});

test('§5.12 §11.1 several chits may go on one port, and a sortie shows only a May Sortie', () => {
  const at = newTurn({ date: 2, ports: { cadiz: { ships: 1 } } })
    .passTo()
    .roll({ provisions: ['May Sortie'] })
    .roll({ provisions: ['May Not Sortie'] });
  at.act('provision', { port: 'cadiz', maySortie: false }).act('provision', { port: 'cadiz', maySortie: true });
  at.administer()
    .roll({ chit: ['noreaster'] })
    .sortie('cadiz', 'naples')
    .go('sea');
  expect(at.view('british').provisions.map(({ maySortie }) => maySortie)).toEqual([true, null]);
});
