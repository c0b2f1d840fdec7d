import { describe, expect, test } from 'vitest';
import type { Heading } from '../sea/compass.js';
import { active, byReason, flag, NEXT_TURN, ship, Table, table } from '../test-support/table.js';

const alone = (heading: Heading, more = {}, terms = {}) => active({ red: [ship('a', 0, 0, heading, more)], ...terms });
const types = (t: Table) => [...new Set(t.legal().map(({ type }) => type))].sort();
const GUNBOAT = { counter: 'gunboat' };
const special = { anchoring: true };
const land = (q: number, r: number) => ({
  map: { columns: 60, rows: 60, areas: [{ kind: 'land', from: { q, r }, to: { q, r } }] },
});
const fouledWithX = { blue: [ship('x', 1, 0)], links: [{ ships: ['a', 'x'], kind: 'fouled' }] };

describe('the orders open to a ship', () => {
  test('§3.6.2 §3.6.9 §3.6.17 before she acts, by how she lies', () => {
    expect(types(alone(1))).toEqual(['ahead', 'backSails', 'sideSlip']);
    expect(types(alone(6))).toEqual(['ahead', 'backSails', 'tack']);
    expect(types(alone(5))).toEqual(['endActivation', 'makeSternway', 'setFullSail']);
    expect(types(alone(1, { riggingHits: 15 }))).toEqual(['endActivation']);
    expect(types(alone(1, { anchored: 'bow' }))).toEqual(['declareSwing', 'endActivation', 'slipAnchor']);
    expect(types(alone(1, { aground: true }, { special }))).toEqual(['dropAnchor', 'endActivation']);
    expect(types(alone(1, {}, { ...fouledWithX, special }))).toEqual([
      'disengage',
      'dropAnchor',
      'endActivation',
      'fire',
      'grapple',
      'setFullSail',
    ]);
  });

  test('§3.6.6 §3.6.9 §3.6.19 a move in two parts must be finished', () => {
    expect(types(alone(6).do('tack'))).toEqual(['completeTack']);
    expect(types(alone(5).do('makeSternway', {}, 0))).toEqual(['fallOff']);
    expect(types(alone(1, {}, { special }).do('dropAnchor', {}, 0))).toEqual(['letGo']);
    expect(types(alone(1, { anchored: 'bow' }, { blue: [ship('x', 1, 0)] }).do('declareSwing'))).toEqual([
      'fire',
      'swing',
    ]);
  });

  test('§3.6.3 §3.7.7 a change of sail ends her move and her fire, so the penalty for full sail cannot be dodged', () => {
    const t = alone(6, {}, { blue: [ship('x', -2, -3, 6)] }).sail('ahead', 'ahead', 'setFullSail');
    expect([types(t), t.refusal('wear', { to: 'starboard' })]).toEqual([['endActivation'], 'CANNOT_MOVE']);
    const full = alone(6, { fullSail: true }, { blue: [ship('x', -3, -1, 6)] }).sail('ahead', 'ahead', 'ahead');
    expect([full.can('fire'), full.can('grapple')]).toEqual([true, true]);
    expect(types(full.do('takeInSail'))).toEqual(['endActivation']);
  });

  test('§3.6.19 §3.6.17 a fouled ship may anchor where she lies, and then neither ship drifts', () => {
    const t = alone(1, {}, { ...fouledWithX, special })
      .do('dropAnchor', {}, 9)
      .do('letGo', { fall: false });
    expect(t.endActivations(...NEXT_TURN).pose('x')).toEqual([1, 0, 1]);
  });

  test('§3.7.1 a free ship with no movement points fires only once she has begun her sternway', () => {
    for (const t of [
      alone(5, {}, { blue: [ship('x', 0, -3)] }),
      alone(2, { riggingHits: 12 }, { blue: [ship('x', 0, 4)] }),
    ]) {
      const shot = { ...new Table(t.state).do('makeSternway', {}, 0).offers('fire')[0] };
      expect([shot.target, t.refusal('fire', shot)]).toEqual(['x', 'MUST_MOVE_FIRST']);
    }
  });

  test('§3.6.18 after a try to get clear she may only change sail', () => {
    const t = alone(1, {}, fouledWithX).do('disengage', {}, 0);
    expect([types(t), types(t.do('setFullSail'))]).toEqual([['endActivation', 'setFullSail'], ['endActivation']]);
  });

  test('§3.6.19 §3.7.11 once she has fired it is too late for her anchor or her commander', () => {
    const t = active({
      red: [ship('a', 0, 0, 1, { anchored: 'bow', damaged: true }), ship('b', -9, 0)],
      blue: [ship('x', 3, -1)],
      redSide: { commanders: [flag('a')] },
    });
    expect(types(t)).toEqual(['declareSwing', 'endActivation', 'fire', 'slipAnchor', 'transferCommander']);
    expect(types(t.shoot('x', {}, 0))).toEqual(['endActivation']);
  });

  test('§3.7.11 a struck ship may only send away her commander', () => {
    const t = active({
      red: [ship('a', 0, 0, 1, { struck: true, anchored: 'bow' }), ship('b', -9, 0)],
      blue: [ship('x', 1, 0)],
      redSide: { commanders: [flag('a')] },
    });
    expect([types(t), t.refusal('ahead'), t.refusal('transferCommander', { commander: 'nobody' })]).toEqual([
      ['endActivation', 'transferCommander'],
      'OUT_OF_ACTION',
      'CANNOT_TRANSFER',
    ]);
  });
});

describe('speed and oars', () => {
  const parts = (t: Table) => byReason(t.all('pointsSet').at(-1)?.modifiers);

  test('§3.6.3 her points are told part by part', () => {
    const t = alone(1, { counter: 'sloop', fullSail: true, riggingHits: 5 }, { weather: 'calm' }).do('takeSpeedBonus');
    expect(parts(t)).toEqual({ reaching: 5, 'full sail': 3, calm: -1, 'small ship': 1, 'rigging damage': -1 });
    expect([t.saw('pointsSet').points, t.can('takeSpeedBonus')]).toEqual([7, false]);
    expect(parts(alone(1, { anchored: 'bow' }, { weather: 'breezy' }).do('slipAnchor'))).toEqual({
      reaching: 5,
      'slipped anchor': -3,
      breezy: 1,
    });
    expect(parts(alone(5, GUNBOAT, { weather: 'calm' }).do('takeToOars'))).toEqual({ oars: 2 });
  });

  test('§3.6.3 the small-ship bonus needs a point to start with, and is not for oared or large ships', () => {
    const face = { rate: '5', color: 'none', shape: 'circle', capacity: 5, marines: 2 };
    const counter = (size: string, oars: boolean) => ({ counter: { size, oars, points: 1, front: face, back: face } });
    const calm = { weather: 'calm' };
    const ships = [
      alone(6, counter('small', false), calm),
      alone(6, { ...counter('small', false), anchored: 'bow' }, calm).do('slipAnchor'),
      alone(1, counter('small', true)),
      alone(1, counter('large', false)),
    ];
    expect(ships.map((t) => t.can('takeSpeedBonus'))).toEqual([true, false, false, false]);
  });

  test('§3.6.3 under oars she neither backs, slips, tacks nor sets full sail, and turns freely even into the wind', () => {
    expect(types(alone(6, GUNBOAT).do('takeToOars'))).toEqual(['ahead', 'rowAstern', 'rowRound']);
    const t = alone(1, GUNBOAT).do('takeToOars');
    expect([t.refusal('sideSlip'), t.refusal('backSails')]).toEqual(['CANNOT_SLIP', 'CANNOT_BACK']);
    expect(t.offers('rowRound').map((it) => it.hexsides)).toEqual([-2, -1, 1, 2, 3]);
    t.sail('ahead').do('wear', { to: 'port' }).sail('ahead').do('wear', { to: 'port' });
    expect([t.pose('a'), types(t)]).toEqual([[-1, -1, 5], ['endActivation']]);
  });

  test('§3.6.3 under sail she cannot row, and no ship rows while she is held', () => {
    const t = alone(1, GUNBOAT);
    expect([t.refusal('rowAstern'), t.refusal('rowRound', { hexsides: 1 })]).toEqual(['CANNOT_ROW', 'CANNOT_ROW']);
    expect(alone(1, { ...GUNBOAT, anchored: 'bow' }).can('takeToOars')).toBe(false);
  });

  describe('with cards', () => {
    const led = (card: number, heading: Heading, more = {}, options = {}) =>
      table({ red: [ship('a', 0, 0, heading, more)], options: { initiativeCards: true, ...options } })
        .deal([], [], 'red', card)
        .activate('a');
    const steered = (card: number, course: string) =>
      led(card, 1, GUNBOAT, { maneuvers: true }).do('takeToOars').do('steer', { course });

    test('§4.8.2 a card changes no speed in irons, at anchor or under oars', () => {
      const ships = [led(10, 1), led(10, 5), led(10, 1, { anchored: 'bow' }), led(10, 1, GUNBOAT).do('takeToOars')];
      expect(ships.map((t) => t.can('adjustSpeed'))).toEqual([true, false, false, false]);
      expect(parts(led(10, 1).do('adjustSpeed', { by: -1 }))).toEqual({ reaching: 5, cards: -1 });
    });

    test('§4.8.2 speed is settled before the course, and a ship that makes sternway needs none', () => {
      const t = led(15, 1, {}, { maneuvers: true });
      expect([types(t), t.do('steer').can('adjustSpeed')]).toEqual([['adjustSpeed', 'changeCourse', 'steer'], false]);
      expect(led(15, 5, {}, { maneuvers: true }).can('steer')).toBe(false);
    });

    test('§4.8.2 a course binds a tack and a turn under oars too', () => {
      const tacks = (card: number) => led(card, 6, {}, { maneuvers: true }).do('steer').can('tack');
      expect([15, 16, 17].map(tacks)).toEqual([false, true, false]);
      const turns = (t: Table) => t.offers('rowRound').map((it) => it.hexsides);
      expect([steered(15, 'ahead'), steered(16, 'port'), steered(17, 'starboard')].map(turns)).toEqual([
        [],
        [-2, -1, 3],
        [1, 2, 3],
      ]);
    });

    test('§4.8.2 the courses to roll for are one step from those shown, on 3 or less', () => {
      const rollable = (card: number) =>
        led(card, 1, {}, { maneuvers: true })
          .offers('changeCourse')
          .map((it) => it.course);
      expect([15, 16, 11, 13, 14].map(rollable)).toEqual([
        ['port', 'starboard'],
        ['ahead'],
        ['starboard'],
        ['ahead'],
        [],
      ]);
      const course = (card: number, to: string, roll: number) =>
        led(card, 1, {}, { maneuvers: true }).do('changeCourse', { course: to }, roll).state.activation?.way.course;
      expect([course(15, 'port', 4), course(15, 'port', 5), course(13, 'ahead', 3), course(16, 'ahead', 5)]).toEqual([
        'port',
        'ahead',
        'ahead',
        'port',
      ]);
    });

    test('§4.8.2 a step that would lose the owed turn is refused for that', () => {
      const t = led(16, 1, {}, { maneuvers: true }).do('steer').sail('ahead', 'ahead', 'ahead');
      expect(t.refusal('ahead')).toBe('OFF_COURSE');
    });

    test('§4.8.2 §3.6.5 a wear requirement of 2 leaves a ship with 1 point no turn', () => {
      expect(led(1, 1, { riggingHits: 12 }).can('wear')).toBe(false);
    });
  });
});

describe('sternway and anchors', () => {
  const ways = (t: Table) => t.offers('fallOff').map(({ fall, turn }) => `${fall ? 'fall' : 'stay'} ${turn}`);

  test('§3.6.9 she may keep her heading, and may not turn onto a ship or the land', () => {
    expect(ways(alone(5).do('makeSternway', {}, 9))).toEqual(['fall null', 'fall port', 'fall starboard']);
    const crowded = alone(5, {}, { blue: [ship('x', 0, -1, 1, { counter: 'sloop' })], ...land(2, -2) });
    expect(ways(crowded.do('makeSternway', {}, 9))).toEqual(['stay null', 'stay port']);
  });

  test('§3.6.9 §3.5.1 out of command, she takes only the ways that keep her off the enemy', () => {
    const t = table({ red: [ship('a', 0, 0, 5)], blue: [ship('x', 3, -3, 5, { counter: 'sloop' })] })
      .idleUntil('activate')
      .patchShip('a', { command: null })
      .activate('a', 9);
    // A roll of 5 or more would make her fall alongside him.
    expect([t.refusal('makeSternway'), t.can('endActivation')]).toEqual(['MUST_KEEP_AWAY', true]);
  });

  test('§3.6.9 §3.6.19 the roll cites the rule that called for it', () => {
    const rolls = [alone(5).do('makeSternway', {}, 0), alone(1, {}, { special }).do('dropAnchor', {}, 0)];
    expect(rolls.map((t) => t.saw('checked').rule)).toEqual(['3.6.9', '3.6.19']);
  });

  test('§3.6.19 §4.2 a large ship rides by either end and a small one by her bow, and each anchor counts', () => {
    const ends = (more: object) =>
      alone(1, more, { special })
        .do('dropAnchor', {}, 9)
        .offers('letGo')
        .map((it) => it.end);
    expect([ends({}), ends({ counter: 'sloop' })]).toEqual([['bow', 'stern'], ['bow']]);
    const t = alone(1, {}, { special, options: { anchoringLimits: true } }).patchShip('a', { anchorsUsed: 1 });
    t.do('dropAnchor', {}, 0).do('letGo', { fall: false });
    expect([t.pose('a'), t.ship('a').anchorsUsed, t.saw('anchored').end]).toEqual([[0, 0, 1], 2, 'bow']);
  });

  test('§3.6.19 a ship that falls off the map as she anchors is gone', () => {
    const t = active({ red: [ship('a', 0, -30), ship('b', 5, 0)], windTowards: 1, special });
    expect(t.do('dropAnchor', {}, 9).do('letGo').ship('a')).toMatchObject({ status: 'left', anchor: null });
  });

  test('§3.6.19 she swings about her anchor, not onto a ship, not while fouled or aground, and under oars as far as she likes', () => {
    const swings = (t: Table) =>
      t.can('declareSwing')
        ? t
            .do('declareSwing')
            .offers('swing')
            .map((it) => it.hexsides)
        : [];
    const riding = (more = {}, terms = {}) => alone(1, { anchored: 'bow', ...more }, terms);
    expect(swings(riding({}, { blue: [ship('x', 1, 0)] }))).toEqual([1]);
    expect([swings(riding({}, fouledWithX)), swings(riding({ aground: true }))]).toEqual([[], []]);
    expect(swings(riding(GUNBOAT))).toEqual([-3, -2, -1, 1, 2, 3]);
    const t = riding()
      .patchShip('a', { anchor: { end: 'bow', swung: 3 } })
      .do('declareSwing')
      .do('swing', { hexsides: 1 });
    expect([t.pose('a'), t.ship('a').anchor, types(t)]).toEqual([
      [0, 0, 2],
      { end: 'bow', swung: 4 },
      ['endActivation'],
    ]);
  });

  test('§4.2 the third hexside of a swing is allowed', () => {
    const t = alone(1, { anchored: 'bow' }, { options: { anchoringLimits: true } });
    expect(
      t
        .patchShip('a', { anchor: { end: 'bow', swung: -2 } })
        .do('declareSwing')
        .offers('swing'),
    ).toHaveLength(2);
  });
});

describe('drift', () => {
  const bare = { riggingHits: 15 };
  const after = (red: ReturnType<typeof ship>[], terms = {}, ...rolls: number[]) =>
    active({ red: [...red, ship('spare', -20, 0)], ...terms }).endActivations(...rolls, ...NEXT_TURN);

  test('§3.6.8 ships adrift make room for one another in any order, and a ship in irons does not drift', () => {
    const t = after([ship('a', 0, 0, 1, bare), ship('b', 1, 0, 1, bare), ship('c', 2, 0, 1, bare), ship('d', 9, 0, 5)]);
    expect(['a', 'b', 'c', 'd'].map((id) => t.pose(id))).toEqual([
      [1, -1, 1],
      [2, -1, 1],
      [3, -1, 1],
      [9, 0, 5],
    ]);
  });

  test('§3.6.8 she drifts one hex only, along her own length too, and not onto land', () => {
    expect(after([ship('a', 0, 0, 2, bare)]).pose('a')).toEqual([1, -1, 2]);
    expect(after([ship('a', 0, 0, 1, bare)], land(1, 0)).pose('a')).toEqual([0, 0, 1]);
  });

  test('§3.6.17 linked ships stay if one of them is anchored, aground or blocked', () => {
    const stays = (x: object, blue: ReturnType<typeof ship>[] = []) =>
      after([ship('a', 0, 0)], { ...fouledWithX, blue: [ship('x', 1, 0, 1, x), ...blue] }).pose('a');
    expect([stays({ anchored: 'bow' }), stays({ aground: true }), stays({}, [ship('y', 2, 0)])]).toEqual(
      Array(3).fill([0, 0, 1]),
    );
  });

  test('§3.6.8 §3.9.1 a ship that drifts off the map has left, and her partner drifts on alone', () => {
    const t = after(
      [ship('a', 0, -30, 1, bare), ship('b', 1, -29)],
      { windTowards: 1, links: [{ ships: ['a', 'b'], kind: 'fouled' }] },
      9,
    );
    expect([t.ship('a').status, t.pose('b'), t.state.links, t.saw('leftMap').rule]).toEqual([
      'left',
      [1, -30, 1],
      [],
      '3.9.1',
    ]);
  });

  test('§4.4 a tow drifts with her tug, not without her, and holds her if it is fouled', () => {
    const tug = (more = {}, tow = {}) =>
      ship('a', 0, 0, 1, { tows: { id: 'brig', counter: 'gun-brig', ...tow }, ...more });
    const poses = (t: Table) => [t.pose('a'), t.pose('brig')];
    const drifted = (red: ReturnType<typeof ship>) =>
      active({ red: [red] })
        .endActivations()
        .do('done', {}, ...NEXT_TURN);
    expect(poses(drifted(tug(bare)))).toEqual([
      [1, -1, 1],
      [1, 0, 1],
    ]);
    expect(poses(drifted(tug({}, bare)))).toEqual([
      [0, 0, 1],
      [0, 1, 1],
    ]);
    const t = active({ red: [tug()], blue: [ship('x', 0, 2)], links: [{ ships: ['brig', 'x'], kind: 'fouled' }] });
    expect(t.refusal('ahead')).toBe('CANNOT_MOVE');
    expect(poses(t.endActivations(...NEXT_TURN))).toEqual([
      [1, -1, 1],
      [1, 0, 1],
    ]);
  });
});

describe('the rolls of ships in contact', () => {
  const able = { audacity: { danish: 1 }, commanders: [flag('a', 'able')] };
  const checked = (t: Table) => byReason(t.saw('checked').roll.modifiers);

  test('§3.6.15 audacity and quality help to avoid a foul, and full sail in either ship makes one likelier', () => {
    const crash = (a: object, x: object) =>
      checked(
        active({ red: [ship('a', 0, 0, 6, a)], blue: [ship('x', -1, 0, 1, x)], weather: 'calm', redSide: able }).do(
          'ahead',
          {},
          0,
        ),
      );
    expect(crash({}, {})).toEqual({ audacity: -1, 'command quality': -2 });
    expect([crash({}, { fullSail: true }), crash({ fullSail: true, riggingHits: 3 }, {})]).toMatchObject(
      Array(2).fill({ 'full sail': 2 }),
    );
  });

  test('§3.6.16 they help a grapple, which full sail in either ship hinders', () => {
    const tried = (a: object, x: object) =>
      checked(
        active({ red: [ship('a', 0, 0, 1, a)], blue: [ship('x', 1, 0, 1, x)], redSide: able })
          .sail('backSails', 'grapple', 'pass', 'pass')
          .do('pass', {}, 0),
      );
    expect(tried({}, {})).toEqual({ audacity: 1, 'command quality': 2 });
    expect([tried({}, { fullSail: true }), tried({ fullSail: true }, {})]).toMatchObject(
      Array(2).fill({ 'full sail': -2 }),
    );
  });

  test("§3.6.14 an evasion adds her audacity and quality, less the mover's audacity and her torn rigging", () => {
    const t = active({
      red: [ship('a', 0, 0)],
      blue: [ship('x', 0, -2, 1, { riggingHits: 7 })],
      redSide: { audacity: { danish: 3 } },
      blueSide: { audacity: { swedish: 1 }, commanders: [flag('x', 'able')] },
      special: { alwaysInCommand: true },
    });
    t.sail('ahead', 'passAlong').do('evade', {}, 0);
    expect([checked(t), t.saw('checked').rule]).toEqual([
      { audacity: 1, 'command quality': 2, "mover's audacity": -3, 'rigging damage': -2 },
      '3.6.14',
    ]);
  });

  test('§3.6.18 they help her to get clear of both kinds of link at once, but not of one made in this activation', () => {
    const links = ['fouled', 'grappled'].map((kind) => ({ ships: ['a', 'x'], kind }));
    const t = alone(1, {}, { ...fouledWithX, links, redSide: able }).do('disengage', {}, 5);
    expect([checked(t), t.state.links, t.saw('disengaged').other]).toEqual([
      { audacity: 1, 'command quality': 2 },
      [],
      'x',
    ]);
    const crashed = active({ red: [ship('a', 0, 0, 6)], blue: [ship('x', -1, 0)], weather: 'calm' }).do('ahead', {}, 9);
    expect(crashed.can('disengage')).toBe(false);
  });

  test('§3.6.18 letting go her own prize leaves any foul, and spares her one try', () => {
    const t = active({
      red: [ship('a', 0, 0), ship('b', 1, 0)],
      blue: [ship('x', -1, 0)],
      links: [
        { ships: ['a', 'b'], kind: 'grappled' },
        { ships: ['a', 'b'], kind: 'fouled' },
        { ships: ['a', 'x'], kind: 'fouled' },
      ],
    }).do('disengage', { other: 'b' });
    expect(t.state.links).toContainEqual({ ships: ['a', 'b'], fouled: true, grappled: false });
    expect(
      t
        .offers('disengage')
        .map((it) => it.other)
        .sort(),
    ).toEqual(['b', 'x']);
  });

  test('§3.6.16 she grapples only an adjacent enemy that she has not grappled, never as a prize or from on top of a ship', () => {
    const targets = (t: Table) => t.offers('grapple').map((it) => it.target);
    const crowd = {
      red: [ship('a', 0, 0), ship('b', -1, 0)],
      blue: [ship('x', 1, 0), ship('y', 2, 0), ship('z', 0, 2)],
    };
    expect(targets(active(crowd).sail('backSails'))).toEqual(['x', 'z']);
    expect(targets(active({ ...crowd, links: [{ ships: ['a', 'x'], kind: 'grappled' }] }))).toEqual(['z']);
    expect(targets(active(crowd).patchShip('a', { captured: true }).sail('backSails'))).toEqual([]);
    expect(
      targets(active({ red: [ship('a', 0, 0)], blue: [ship('x', 0, -1, 3), ship('y', 1, -1)] }).sail('ahead')),
    ).toEqual([]);
  });

  test('§3.6.14 §3.7.1 meeting a friend bow to bow masks the same side of each, and a fired side is not masked again', () => {
    const t = active({ red: [ship('a', 0, 0), ship('b', 0, -1, 4)] })
      .patchShip('b', { fired: { port: true, starboard: false } })
      .do('ahead')
      .do('passAlong', { broadside: 'port' });
    expect(t.all('masked')).toMatchObject([{ ship: 'a', broadside: 'port' }]);
    expect([t.saw('passedAlong').broadside, t.sail('ahead').asked.kind]).toEqual(['port', 'sail']);
  });

  test('§3.6.12 crossing a stern, she fires the side that faces forward along that keel, and rakes from astern', () => {
    const t = active({ red: [ship('a', 0, 0)], blue: [ship('x', 1, -1, 3)] }).do('ahead');
    expect([t.saw('crossed'), t.offers('fire')]).toMatchObject([
      { end: 'stern', rule: '3.6.12' },
      [{ guns: 'starboard' }],
    ]);
    expect(t.shoot('x', { rake: true }, 0, 0).saw('fired').rake).toBe('stern');
  });

  test('§3.6.12 a stern that swings onto a ship lies on the side where her bow is', () => {
    const t = active({ red: [ship('a', 0, 0, 2)], blue: [ship('x', 1, 1, 3)] })
      .sail('backSails')
      .do('wear', { to: 'port' });
    expect(
      t
        .do('fire')
        .offers('fire')
        .map((it) => it.guns),
    ).toEqual(['port']);
  });
});
