import { describe, expect, test } from 'vitest';
import { byReason, flag, ship, Table, table } from '../test-support/table.js';

const line = [ship('a', 0, 0), ship('b', 0, 5), ship('c', 0, 10), ship('d', 0, 16)];
const red = (commanders: ReturnType<typeof flag>[], audacity = 0) => ({ commanders, audacity: { danish: audacity } });
const blueSide = { commanders: [flag('far')], audacity: { swedish: 1 } };
const declaring = (terms: object) =>
  table({ red: line, redSide: red([flag('a')]), blueSide, ...terms }).idleUntil('formCommand');
const joinable = (t: Table) => t.offers('addToCommand').map((it) => it.ship);
/** Turn 2, with every red ship but the flagship out of command. */
const scattered = (terms: object) =>
  table({ red: line, redSide: red([flag('a')], 2), blueSide, ...terms })
    .endActivations(5)
    .idleUntil('activate');

describe('commands', () => {
  test('§3.3.3 §2.2.2.2 a group takes the ships within command range, counted between nearest ends', () => {
    const ships = [ship('a', 0, 0), ship('b', 0, 6, 2), ship('c', 0, -7)];
    expect(joinable(declaring({ red: ships }).do('formCommand', { kind: 'group' }))).toEqual(['b']);
    expect(
      joinable(declaring({ red: ships, redSide: red([flag('a', 'able')]) }).do('formCommand', { kind: 'group' })),
    ).toEqual(['b', 'c']);
  });

  test('§3.3.3 range is traced round enemy ships', () => {
    const t = declaring({ red: [ship('a', 0, 0), ship('b', 0, 6)], blue: [ship('far', 0, 3)] }).do('formCommand', {
      kind: 'group',
    });
    expect(t.saw('commandFormed').ships).toEqual(['a']);
  });

  test('§3.3.3 a formation is a chain of ships on one heading, each within 4 hexes of another', () => {
    const t = declaring({ red: [...line, ship('e', 2, 0, 2)] }).do('formCommand', { kind: 'formation' });
    expect(joinable(t)).toEqual(['b']);
    expect(t.refusal('addToCommand', { ship: 'c' })).toBe('CANNOT_JOIN');
    expect(joinable(t.do('addToCommand'))).toEqual(['c']);
    expect(t.do('addAllToCommand').saw('commandFormed').ships).toEqual(['a', 'b', 'c']);
  });

  test('§3.3 §3.3.4 the lower audacity declares first on turn 1, then the sides alternate', () => {
    const t = declaring({ redSide: red([flag('a'), flag('d')]) });
    const askedAfter = (ship: string) => t.do('formCommand', { ship, kind: 'group' }).asked;
    expect(t.asked.player).toBe('red');
    expect(askedAfter('d').kind).toBe('addToCommand');
    expect(t.do('done').asked.player).toBe('blue');
    expect(askedAfter('far').player).toBe('red');
  });

  test('§3.3.4 later, the side without the initiative declares first', () => {
    const t = table({ red: line, redSide: red([flag('a')]), blueSide }).idleUntil('activate');
    expect(t.state.initiative).toBe('red');
    expect(t.endActivations(5).asked).toMatchObject({ kind: 'formCommand', player: 'blue' });
  });

  test('§3.3.3 on turn 1 every ship joins the nearest command, and her owner settles a tie', () => {
    const t = table({
      red: [...line, ship('e', 0, 8, 1, { counter: 'frigate' })],
      redSide: red([flag('a'), flag('d')]),
      blueSide,
    });
    t.patchShip('b', { bow: { q: 0, r: 3 } })
      .patchShip('c', { bow: { q: 0, r: 12 } })
      .patchShip('d', { bow: { q: 0, r: 15 } });
    t.idleUntil('joinCommand').do('joinCommand', { ship: 'e', command: 'd' }, 9, 0);
    expect(['b', 'c', 'e'].map((id) => t.ship(id).command)).toEqual(['a', 'd', 'd']);
  });

  test('§3.3.1 §3.3.4 after turn 1 a ship with a commander is in command, and an undeclared one is not', () => {
    expect(scattered({}).state.ships.map(({ command }) => command)).toEqual(['a', null, null, null, 'far']);
  });

  test('§3.3.3 a side without commanders is out of command even on turn 1', () => {
    expect(table({ red: line, blueSide }).idleUntil('activate').ship('a').command).toBeNull();
  });

  test('§2.2.2.1 §3.3.2 the fleet admiral is the first of the highest rank, unless the scenario names him', () => {
    const admirals = (commanders: ReturnType<typeof flag>[]) =>
      table({ red: line, redSide: { commanders } }).state.commanders.map(({ admiral }) => admiral);
    expect(admirals([flag('a', 'poor', 2), flag('b'), flag('c')])).toEqual([false, true, false]);
    expect(admirals([flag('b'), { ...flag('c'), admiral: true }])).toEqual([false, true]);
  });
});

describe('initiative and activation', () => {
  const rolled = (t: Table, ...rolls: number[]) => t.do('done').do('done', {}, ...rolls);

  test("§3.4 §2.2.2.3 each side adds its admiral's quality, and a tie goes to the higher audacity", () => {
    const able = { redSide: red([flag('a', 'able')]) };
    expect(rolled(declaring(able), 4, 4).state.initiative).toBe('red');
    expect(rolled(declaring(able), 4, 5).state.initiative).toBe('blue');
  });

  test('§3.4 a side whose admiral is lost adds its audacity', () => {
    const t = declaring({ redSide: red([flag('a', 'outstanding'), flag('d', 'poor', 1)], 3) });
    t.patch({ commanders: t.state.commanders.map((it) => ({ ...it, lost: it.ship === 'a' })) });
    expect(byReason(rolled(t, 4, 4).saw('rolledOff').rolls[0].roll.modifiers)).toEqual({ audacity: 3 });
  });

  test('§3.5 the winner may hand over the first activation, which the other side must take', () => {
    const t = rolled(declaring({}), 9, 0).do('pass');
    expect([t.asked.player, t.refusal('pass')]).toEqual(['blue', 'CANNOT_PASS']);
  });

  test('§3.5 the ships of a command all act, in any order and once each, before the other side', () => {
    const t = rolled(declaring({}), 9, 0)
      .activate('c')
      .sail('ahead', 'backSails', 'ahead', 'backSails', 'ahead', 'endActivation');
    expect(t.offers('activateShip').map((it) => it.ship)).toEqual(['a', 'b', 'd']);
    expect(t.refusal('activateShip', { ship: 'c' })).toBe('ALREADY_ACTIVATED');
    expect(t.refusal('activateShip', { ship: 'far' })).toBe('NOT_YOUR_SHIP');
  });

  test("§3.5.1 §2.2.2.5 a lone ship acts freely if the die less the admiral's quality is no more than her audacity", () => {
    expect(scattered({}).activate('b', 3).state.activation?.failedCheck).toBe(false);
    expect(scattered({}).activate('b', 4).state.activation?.failedCheck).toBe(true);
  });

  test('§3.5.1 one that fails may not fire, nor end next to an enemy', () => {
    const t = scattered({ red: [ship('a', 9, 9), ship('b', 0, 0)], blue: [ship('far', 1, -6), ship('x', 4, -4)] })
      .activate('b', 9)
      .sail('ahead', 'ahead', 'backSails', 'ahead');
    expect(t.refusal('fire', { target: 'x', guns: 'starboard' })).toBe('FAILED_COMMAND_CHECK');
    expect([t.refusal('ahead'), t.can('backSails')]).toEqual(['MUST_KEEP_AWAY', true]);
  });

  test('§3.5.1 nor may she swing at anchor to lie next to one', () => {
    const swings = (roll: number) =>
      scattered({ red: [ship('a', 9, 9), ship('b', 0, 0, 1, { anchored: 'stern' })], blue: [ship('far', 2, -1)] })
        .activate('b', roll)
        .do('declareSwing')
        .offers('swing')
        .map((it) => it.hexsides);
    expect([swings(0), swings(9)]).toEqual([[-1, 1], [-1]]);
  });

  test('§3.5.1 unless she starts next to one', () => {
    const t = scattered({ red: [ship('a', 9, 9), ship('b', 0, 0)], blue: [ship('far', 1, -1)] }).activate('b', 9);
    expect(t.sail('backSails').can('fire')).toBe(true);
  });

  test('§3.5.2 a side may pass after a lone ship, but not after a command or when the other side has finished', () => {
    const go = ['ahead', 'backSails', 'ahead', 'backSails', 'ahead', 'endActivation'] as const;
    const t = scattered({ red: [ship('a', 9, 9), ship('b', 0, 0), ship('c', -9, 0)] })
      .activate('b', 0)
      .sail(...go);
    expect(t.do('pass').asked.player).toBe('red');
    const fork = new Table(t.state);
    expect(
      fork
        .activate('a')
        .sail(...go)
        .can('pass'),
    ).toBe(false);
    expect(
      t
        .patchShip('a', { activated: true })
        .activate('c', 0)
        .sail(...go)
        .can('pass'),
    ).toBe(false);
  });
});
