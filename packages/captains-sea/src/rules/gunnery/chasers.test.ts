import { describe, expect, test } from 'vitest';
import { atTheGuns, BROADSIDE, NO_CHASERS } from '../../testing/shortcuts.js';

describe('chasers', () => {
  const chase = { ship: 'alert', target: 'bold', end: 'bow' };
  const ahead = { x: 1, y: 8, sail: 'fighting' } as const;

  test('§11.9 §3.5 they need no crew, roll a die a section, and hit the rigging on an unmodified 6, with no smoke', () => {
    const table = atTheGuns({
      alert: { tasks: {} },
      bold: ahead,
      hands: { american: ['as-you-bear'], british: ['damp-powder'] },
    });
    table.act('fireChaser', chase).roll({ chaser: [6, 5] });
    expect([table.ship('bold').rigging, table.ship('bold').hitThisTurn, table.state.smoke]).toEqual([9, true, []]);
  });

  test('§11.9 only the end that points at her fires, and only outside the broadside arcs', () => {
    expect(atTheGuns({ bold: ahead }).refusal('fireChaser', { ...chase, end: 'stern' })).toBe('OUT_OF_ARC');
    expect(atTheGuns().refusal('fireChaser', chase)).toBe('OUT_OF_ARC');
    expect(atTheGuns({ bold: { x: 0, y: -3 } }).offers).toMatchObject([{ end: 'stern' }, { type: 'done' }]);
  });

  test('§11.9 a ruined section has no chaser', () => {
    expect(
      atTheGuns({ alert: { hull: { portFore: 0, portAft: 1 } }, bold: ahead })
        .act('fireChaser', chase)
        .roll({ chaser: [6] })
        .results('chaser'),
    ).toEqual([6]);
    expect(atTheGuns({ alert: { hull: { portFore: 0, starboardFore: 0 } }, bold: ahead }).asked).not.toBe(
      'american fire',
    );
  });

  test('§11.9 they reload in the time of round shot, with no crew', () => {
    const table = atTheGuns({ alert: { tasks: {} }, bold: ahead })
      .act('fireChaser', chase)
      .roll({ chaser: [1, 1] });
    expect([table.state.impulse, table.asked, table.ship('bold').hitThisTurn]).toEqual([10, 'american fire', false]);
  });
});

describe('orders', () => {
  test('§11.9 a refused chaser cites its own rule, and a broadside the rule that stops it', () => {
    const { engine, state } = atTheGuns();
    const rule = (order) => engine.checkAction(state, { player: 'american', ...order })?.rule;
    expect(rule({ type: 'fireChaser', ship: 'alert', target: 'bold', end: 'bow' })).toBe('11.9');
    expect(rule({ type: 'fire', ...BROADSIDE, battery: 'port' })).toBe('11.1');
  });

  test('§11.9 a chaser fires once, when it is loaded, and no further than 24', () => {
    const chase = { ship: 'alert', target: 'bold', end: 'stern' };
    const astern = (alert = {}, y = -3) => atTheGuns({ alert, bold: { x: 0, y }, dash: { x: 4, ...NO_CHASERS } });
    expect(astern().act('fireChaser', chase).refusal('fireChaser', chase)).toBe('ALREADY_FIRING');
    expect(astern({ chasersDue: { bow: 1, stern: 5 } }).refusal('fireChaser', chase)).toBe('NOT_LOADED');
    expect(
      [-7, -8].map((y) => astern({ y: 5, x: 0, heading: 1 }, y)).map((it) => it.refusal('fireChaser', chase)),
    ).toEqual([undefined, 'OUT_OF_RANGE']);
  });
});

describe('after the guns', () => {
  test('§11.9 each 6 is a hit, and the fired end alone is reloaded', () => {
    const table = atTheGuns({ alert: { quality: 'green', tasks: {} }, bold: { x: 0, y: -3 } });
    table.act('fireChaser', { ship: 'alert', target: 'bold', end: 'stern' }).roll({ chaser: [6, 6] });
    expect(table.events('riggingHit')).toMatchObject([{ ship: 'bold', hits: 2, rule: '11.9' }]);
    expect(table.ship('alert')).toMatchObject({ chasersDue: { bow: null, stern: 1 }, firedThisTurn: true });
  });
});
