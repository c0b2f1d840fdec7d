import { describe, expect, test } from 'vitest';
import type { Heading } from '../sea/compass.js';
import { active, byReason, flag, NEXT_TURN, ship, type Table, table } from '../test-support/table.js';

const alone = (heading: Heading, more = {}, terms = {}) => active({ red: [ship('a', 0, 0, heading, more)], ...terms });
const points = (...args: Parameters<typeof alone>) => alone(...args).state.activation?.allowance;
const left = (t: Table) => t.state.activation?.way.left;
const [RUNNING, REACHING, BEATING, IN_IRONS] = [2, 1, 6, 5] as const;
const ATTITUDES = [RUNNING, REACHING, BEATING, IN_IRONS];

describe('movement points', () => {
  test('§3.6.2 running gives 4, reaching 5, beating 2 and irons 0', () => {
    expect(ATTITUDES.map((heading) => points(heading))).toEqual([4, 5, 2, 0]);
  });

  test('§3.6.3 full sail adds 2, 3 and 1; a breeze adds 1 and a calm takes 1', () => {
    expect(ATTITUDES.map((heading) => points(heading, { fullSail: true }))).toEqual([6, 8, 3, 0]);
    expect(ATTITUDES.map((heading) => points(heading, {}, { weather: 'breezy' }))).toEqual([5, 6, 3, 0]);
    expect(ATTITUDES.map((heading) => points(heading, {}, { weather: 'calm' }))).toEqual([3, 4, 1, 0]);
  });

  test('§3.7.11 every 3 rigging hits cost a point', () => {
    expect([2, 3, 8, 14].map((riggingHits) => points(REACHING, { riggingHits }))).toEqual([5, 4, 3, 1]);
  });

  test('§3.6.3 a sound frigate may take an extra point, before rigging damage', () => {
    expect(left(alone(REACHING, { counter: 'frigate' }).do('takeSpeedBonus'))).toBe(6);
    expect(left(alone(BEATING, { counter: 'frigate', riggingHits: 6 }).do('takeSpeedBonus'))).toBe(1);
    const others = [
      alone(IN_IRONS, { counter: 'frigate' }),
      alone(1, { counter: 'frigate', damaged: true }),
      alone(1, { counter: 'gun-brig' }),
      alone(1, { damaged: true }),
    ];
    expect(others.map((t) => t.can('takeSpeedBonus'))).toEqual([false, false, false, false]);
  });

  test('§3.6.3 full sail is set before the game or at the end of a move, by a sound ship', () => {
    expect(
      table({ red: [ship('a', 0, 0)] })
        .idleUntil('openingSail')
        .do('setFullSail')
        .state.ships.some((it) => it.fullSail),
    ).toBe(true);
    const t = alone(BEATING).sail('ahead');
    expect(t.refusal('setFullSail')).toBe('CANNOT_CHANGE_SAIL');
    expect(t.sail('ahead', 'setFullSail').can('takeInSail')).toBe(false);
    expect(alone(BEATING, { riggingHits: 6 }).can('setFullSail')).toBe(false);
    expect(alone(BEATING, { damaged: true }).sail('ahead', 'ahead').can('setFullSail')).toBe(false);
    expect(alone(BEATING, { fullSail: true }).sail('ahead', 'ahead', 'ahead', 'takeInSail').ship('a').fullSail).toBe(
      false,
    );
  });

  test('§3.6.3 §2.2.1.2 an oared ship may row 2 points on any heading: ahead for 1, astern or round for 2', () => {
    const rowing = () => alone(IN_IRONS, { counter: 'gunboat', riggingHits: 15 }).do('takeToOars');
    expect(rowing().sail('ahead', 'ahead').pose('a')).toEqual([-2, 2, 5]);
    expect(left(rowing().do('rowAstern'))).toBe(0);
    expect(rowing().do('rowAstern').pose('a')).toEqual([1, -1, 5]);
    expect(rowing().do('rowRound', { hexsides: 3 }).pose('a')).toEqual([0, 0, 2]);
    expect(
      rowing()
        .sail('ahead', 'ahead')
        .endActivations(...NEXT_TURN)
        .pose('a'),
    ).toEqual([-2, 2, 5]);
    expect(alone(REACHING).refusal('takeToOars')).toBe('CANNOT_ROW');
  });

  test('§3.6.3 under oars she may turn several hexsides in a hex that she has entered, and pays only in her first hex', () => {
    const rowing = () => alone(1, { counter: 'gunboat' }).do('takeToOars');
    const t = rowing().sail('ahead');
    expect(t.offers('rowRound').map((it) => it.hexsides)).toEqual([-2, 2, 3]);
    expect([t.do('rowRound', { hexsides: 2 }).pose('a'), left(t)]).toEqual([[0, -1, 3], 1]);
    expect([t.can('rowRound'), t.can('wear')]).toEqual([false, false]);
    expect(t.sail('ahead').do('rowRound', { hexsides: 3 }).pose('a')).toEqual([1, -1, 6]);
    expect(rowing().sail('rowAstern').do('rowRound', { hexsides: -2 }).pose('a')).toEqual([0, 1, 5]);
    expect(left(rowing().do('rowRound', { hexsides: 2 }))).toBe(0);
  });
});

describe('steps', () => {
  test('§3.6 §3.6.4 each hex ahead costs 1, and every point must be spent', () => {
    const t = alone(BEATING).sail('ahead');
    expect([t.pose('a'), t.refusal('endActivation')]).toEqual([[-1, 0, 6], 'POINTS_LEFT']);
    expect([t.sail('ahead').refusal('ahead'), t.can('endActivation')]).toEqual(['NOT_ENOUGH_POINTS', true]);
  });

  test('§3.6.5 she wears after spending a point, once in a hex, keeping her bow hex, and never into the wind', () => {
    const t = alone(BEATING);
    expect(t.refusal('wear', { to: 'starboard' })).toBe('TOO_SOON_TO_WEAR');
    expect(t.sail('ahead').refusal('wear', { to: 'port' })).toBe('INTO_THE_WIND');
    expect([t.do('wear', { to: 'starboard' }).pose('a'), left(t)]).toEqual([[-1, 0, 1], 1]);
    expect(t.sail('backSails').refusal('wear', { to: 'starboard' })).toBe('TOO_SOON_TO_WEAR');
  });

  test('§3.6.5 off a reach it costs 1 to run and 2 to beat, doubled under full sail', () => {
    const after = (to: string, fullSail: boolean) =>
      left(alone(REACHING, { fullSail }).sail('ahead').do('wear', { to }));
    expect([after('starboard', false), after('port', false), after('starboard', true), after('port', true)]).toEqual([
      3, 2, 5, 3,
    ]);
  });

  test('§3.6.5 with 1 point left she may turn to run but not to beat', () => {
    const t = alone(REACHING).sail('ahead', 'ahead', 'ahead', 'ahead');
    expect([t.can('wear', { to: 'starboard' }), t.refusal('wear', { to: 'port' })]).toEqual([
      true,
      'NOT_ENOUGH_POINTS',
    ]);
  });

  test('§3.6.5 a ship that rigging damage leaves only 1 point may spend it turning to run, but not to beat', () => {
    const t = alone(REACHING, { riggingHits: 12 });
    expect(t.offers('wear').map((it) => it.to)).toEqual(['starboard']);
    expect([t.do('wear').pose('a'), left(t)]).toEqual([[0, 0, 2], 0]);
    expect(alone(RUNNING, { riggingHits: 9 }).refusal('wear', { to: 'port' })).toBe('TOO_SOON_TO_WEAR');
    expect(alone(REACHING, { riggingHits: 9 }).refusal('wear', { to: 'starboard' })).toBe('TOO_SOON_TO_WEAR');
  });

  test('§3.6.7 a side slip costs 2 and takes a reaching ship one hex forward to leeward, into empty hexes', () => {
    const t = alone(REACHING).do('sideSlip');
    expect([t.pose('a'), left(t)]).toEqual([[1, -1, 1], 3]);
    expect(alone(RUNNING).refusal('sideSlip')).toBe('CANNOT_SLIP');
    expect(alone(REACHING, {}, { blue: [ship('x', 1, 0)] }).refusal('sideSlip')).toBe('CANNOT_SLIP');
  });

  test('§3.6.10 the example: with 6 points she backs, wears to beat, goes ahead, backs and goes ahead, for two hexes', () => {
    const t = alone(REACHING, {}, { weather: 'breezy' });
    expect(t.state.activation?.way.backingLeft).toBe(3);
    t.sail('backSails').do('wear', { to: 'port' }).sail('ahead', 'backSails', 'ahead');
    expect([t.pose('a'), left(t)]).toEqual([[-2, 0, 6], 0]);
  });

  test('§3.6.10 she backs once in a hex, for at most half her points, and not with only 1', () => {
    expect(alone(REACHING).sail('backSails').refusal('backSails')).toBe('CANNOT_BACK');
    expect(alone(REACHING).sail('backSails', 'ahead', 'backSails', 'ahead').refusal('backSails')).toBe('CANNOT_BACK');
    expect(alone(BEATING, {}, { weather: 'calm' }).refusal('backSails')).toBe('CANNOT_BACK');
  });

  test('§2.1 §3.9.1 a ship leaves the map when any of her hexes does', () => {
    const t = active({ red: [ship('a', 0, -30), ship('b', 5, 0)] }).do('ahead');
    expect([t.ship('a').status, t.asked.kind]).toEqual(['left', 'activate']);
  });
});

describe('tacking', () => {
  const near = { blue: [ship('x', 8, 0)] };
  const tacked = (roll: number) => alone(BEATING, {}, near).do('tack').do('completeTack', {}, roll);

  test('§3.6.6 the example: she pivots twice on her stern, and sails on with 2 points', () => {
    expect(alone(BEATING).do('tack').pose('a')).toEqual([0, 1, 5]);
    expect(tacked(6).sail('ahead', 'ahead').pose('a')).toEqual([1, 3, 4]);
    expect([1, 2, 3, 5, 6].map((roll) => left(tacked(roll)))).toEqual([0, 0, 1, 1, 2]);
  });

  test('§3.6.6 the example: next turn she tacks back, and has gained to windward', () => {
    const t = tacked(6)
      .sail('ahead', 'ahead')
      .endActivations(...NEXT_TURN)
      .activate('a');
    expect(t.do('tack').do('completeTack', {}, 6).sail('ahead', 'ahead').pose('a')).toEqual([-2, 2, 6]);
  });

  test('§3.6.6 a failed tack leaves her in irons', () => {
    const t = tacked(0);
    expect([t.pose('a'), t.can('endActivation'), t.can('makeSternway')]).toEqual([[0, 1, 5], true, false]);
  });

  test('§3.7.11 rigging hits taken during the tack do not count against it', () => {
    const t = alone(BEATING, {}, near).do('tack').patchShip('a', { riggingHits: 6 });
    expect(t.do('completeTack', {}, 6).saw('tacked').roll.modifiers).toEqual([]);
  });

  test('§3.6.6 only a ship that starts her move beating may tack', () => {
    const ships = [alone(REACHING), alone(BEATING).sail('backSails'), alone(BEATING, { riggingHits: 15 }), tacked(9)];
    expect(ships.map((t) => t.refusal('tack'))).toEqual(Array(4).fill('CANNOT_TACK'));
  });

  test('§3.6.6 §3.7.11 six rigging hits leave a beating ship no points, but she may still tack, at -2', () => {
    const { roll } = alone(BEATING, { riggingHits: 6 }).do('tack').do('completeTack', {}, 9).saw('tacked');
    expect(roll.modifiers).toContainEqual({ reason: 'rigging damage', value: -2 });
  });

  test('§3.6.6 the commander, damage and the enemy modify the roll', () => {
    const modifiers = (more: object, terms: object) =>
      byReason(alone(BEATING, more, terms).do('tack').do('completeTack', {}, 9).saw('tacked').roll.modifiers);
    expect(modifiers({}, { redSide: { commanders: [flag('a', 'able')] } })).toEqual({
      'command quality': 2,
      'enemy far off': 1,
    });
    expect(modifiers({ damaged: true, riggingHits: 3 }, { blue: [ship('x', 4, 0)] })).toEqual({
      Damaged: -1,
      'rigging damage': -1,
      'enemy near': -1,
    });
  });
});

describe('sternway and drift', () => {
  const falls = (t: Table) => [...new Set(t.offers('fallOff').map((it) => it.fall))];

  test('§3.6.9 on 4 or less she may stay; on more she must fall downwind; either way she may turn', () => {
    expect(falls(alone(IN_IRONS).do('makeSternway', {}, 4))).toEqual([false, true]);
    const t = alone(IN_IRONS).do('makeSternway', {}, 5);
    expect(falls(t)).toEqual([true]);
    expect(t.do('fallOff', { turn: 'starboard' }).pose('a')).toEqual([1, -2, 6]);
  });

  test("§3.6.9 her commander's quality is subtracted, a ship to leeward stops her, and a dismasted ship has none", () => {
    expect(falls(alone(IN_IRONS, {}, { redSide: { commanders: [flag('a')] } }).do('makeSternway', {}, 5))).toEqual([
      false,
      true,
    ]);
    expect(falls(alone(IN_IRONS, {}, { blue: [ship('x', 2, -2)] }).do('makeSternway', {}, 9))).toEqual([false]);
    expect(alone(IN_IRONS, { riggingHits: 15 }).refusal('makeSternway')).toBe('NO_STERNWAY');
    expect(alone(BEATING, { riggingHits: 6 }).do('makeSternway', {}, 0).can('fallOff', { turn: 'port' })).toBe(false);
  });

  test('§3.6.8 a dismasted ship drifts one hex downwind, and in a calm only on even turns', () => {
    expect(
      alone(1, { riggingHits: 15 })
        .endActivations(...NEXT_TURN)
        .pose('a'),
    ).toEqual([1, -1, 1]);
    const calm = alone(1, { riggingHits: 15 }, { weather: 'calm' }).endActivations(...NEXT_TURN);
    expect(calm.pose('a')).toEqual([0, 0, 1]);
    expect(calm.endActivations(...NEXT_TURN).pose('a')).toEqual([1, -1, 1]);
  });

  test('§3.6.8 a ship in the way stops a drift, unless she drifts too', () => {
    const drifted = (riggingHits: number) =>
      active({ red: [ship('a', 0, 0, 1, { riggingHits: 15 }), ship('b', 1, 0, 1, { riggingHits })] })
        .endActivations(...NEXT_TURN)
        .pose('a');
    expect([drifted(0), drifted(15)]).toEqual([
      [0, 0, 1],
      [1, -1, 1],
    ]);
  });
});

describe('anchors', () => {
  const special = { anchoring: true };

  test('§3.6.19 she anchors only where the scenario allows, not under full sail, and with the sternway roll', () => {
    expect([alone(1).refusal('dropAnchor'), alone(1, { fullSail: true }, { special }).refusal('dropAnchor')]).toEqual([
      'CANNOT_ANCHOR',
      'CANNOT_ANCHOR',
    ]);
    expect(alone(1, {}, { special }).do('dropAnchor', {}, 4).can('letGo', { fall: false })).toBe(true);
    const t = alone(1, {}, { special }).do('dropAnchor', {}, 5).do('letGo', { end: 'stern' });
    expect([t.pose('a'), t.ship('a').anchor?.end, t.can('ahead')]).toEqual([[1, -1, 1], 'stern', false]);
  });

  test('§3.6.19 at anchor she adds 2 to her roll, and turning about it costs her a row', () => {
    const riding = () => alone(1, { anchored: 'stern' }, { blue: [ship('x', 3, -1)] });
    expect(byReason(riding().shoot('x', {}, 0).saw('fired').roll?.modifiers).anchored).toBe(2);
    const t = riding().do('declareSwing').shoot('x', {}, 0);
    expect([t.saw('fired').firepower?.row, t.can('endActivation')]).toEqual(['4', false]);
    expect(t.offers('swing').map((it) => it.hexsides)).toEqual([-1, 1]);
    expect(t.do('swing', { hexsides: 1 }).pose('a')).toEqual([1, 0, 2]);
  });

  test('§3.6.19 slipping gives half the table, and no full sail or anchor in that activation', () => {
    const t = alone(REACHING, { anchored: 'bow' }, { special }).do('slipAnchor');
    expect([left(t), t.can('dropAnchor'), t.sail('ahead', 'ahead').can('setFullSail')]).toEqual([2, false, false]);
  });

  test('§3.6.19 slipping in irons means sternway now, half speed next turn, and full speed after', () => {
    const t = alone(IN_IRONS, { anchored: 'bow' }).do('slipAnchor');
    expect(t.can('endActivation')).toBe(false);
    t.do('makeSternway', {}, 0)
      .do('fallOff', { turn: 'port' })
      .endActivations(...NEXT_TURN);
    expect(left(t.activate('a'))).toBe(1);
    expect(left(t.endActivations(...NEXT_TURN).activate('a'))).toBe(2);
  });

  test('§4.2 with limits, she has two anchors and swings at most three hexsides from her first heading', () => {
    const limited = { special, options: { anchoringLimits: true } };
    expect(alone(1, { anchored: 'bow' }, limited).ship('a').anchorsUsed).toBe(1);
    expect(alone(1, {}, limited).patchShip('a', { anchorsUsed: 2 }).can('dropAnchor')).toBe(false);
    expect(alone(1, {}, { special }).patchShip('a', { anchorsUsed: 2 }).can('dropAnchor')).toBe(true);
    const t = alone(1, { anchored: 'bow' }, limited).patchShip('a', { anchor: { end: 'bow', swung: 3 } });
    expect(
      t
        .do('declareSwing')
        .offers('swing')
        .map((it) => it.hexsides),
    ).toEqual([-1]);
  });
});
