import { hexDistance, InvalidDataError } from '@age-of-sail/core';
import { must } from '@age-of-sail/core/authoring';
import { describe, expect, test } from 'vitest';
import { checkFleet, designScenario, engine, priceFleet, type ScenarioDesign, victoryPoints } from '../index.js';
import { flag, ship, Table, table } from '../test-support/table.js';

const CENTRE = { q: 0, r: 0 };
const start = (scenario: object | string, options = {}) =>
  new Table(engine.createGame({ scenario, seed: 'set-up', dice: 'manual', options }));
const berths = (t: Table) => t.offers('deploy').map((it) => it.at);

describe('duels', () => {
  const duel = (option: string) => start('bec-du-raz', { [option]: true });
  const underWay = (option: string) => duel(option).idleUntil('chooseCard');

  test('§5.0 §5.3 §5.5 a duel brings in cards, manoeuvres and fire at moving ships, and has no turn limit', () => {
    const { options, battle } = duel('meetingDuel').state;
    expect([options, battle.turns]).toMatchObject([
      { fireAtMovingShips: true, initiativeCards: true, maneuvers: true, meetingDuel: true },
      null,
    ]);
    expect(start('goza-de-candia', { meetingDuel: true }).state.battle.turns).toBe(20);
  });

  test('§5.0 a battle with commanders or larger fleets is no duel, and the two kinds cannot go together', () => {
    expect(start('cape-ortugal', { meetingDuel: true }).state.battle.duel).toBeNull();
    expect(() => start('bec-du-raz', { meetingDuel: true, chaseDuel: true })).toThrow(/cannot be used with chaseDuel/);
  });

  test('§2.1.2 §5.1 §5.2.1 the attacker starts at the star side of the hexagon, and the defender in a rolled area', () => {
    const t = duel('meetingDuel');
    const star = berths(t);
    expect([t.state.battle.chart.outline, t.asked.player]).toEqual([{ shape: 'hexagon', radius: 14 }, 'british']);
    expect(star.map((hex) => hex.r)).toEqual([...Array(5).fill(-14), ...Array(5).fill(-13)]);
    expect(t.do('deploy').do('face', {}, 4).saw('areaRolled').area).toBe('C');
    expect([t.asked.player, berths(t).map((hex) => hex.r)]).toEqual([
      'french',
      [...Array(5).fill(14), ...Array(5).fill(13)],
    ]);
  });

  test('§5.2.1 a meeting is decided on points, and an attacker that leaves counts as sunk', () => {
    const t = underWay('meetingDuel').deal([], [], 'british', 15);
    t.patchShip('mars-gb', { bow: { q: 4, r: -14 }, heading: 1, damaged: true })
      .activate('mars-gb')
      .do('steer')
      .do('ahead');
    expect(t.activate('hercule').endActivations(9).state.outcome).toMatchObject({
      winner: 'french',
      rule: '5.2.1',
      scores: { french: 6 },
    });
  });

  test('§5.2.1 the victor takes a ship that has struck, so that she does not win on equal damage', () => {
    const t = underWay('meetingDuel').deal([], [], 'british', 15).patchShip('mars-gb', { damaged: true });
    t.patchShip('hercule', { damaged: true, struck: true, bow: CENTRE }).endActivations();
    expect(t.state.outcome).toMatchObject({ winner: 'british', scores: { british: 6, french: 3 } });
  });

  test('§5.2.2 §5.1 in a chase the defender starts in the middle, and wins at once by outrunning the map', () => {
    expect(berths(duel('chaseDuel'))).toEqual([{ q: -1, r: 0 }, CENTRE, { q: 1, r: 0 }]);
    const t = underWay('chaseDuel').deal([], [], 'french', 15);
    t.patchShip('mars-gb', { bow: { q: 0, r: 13 }, heading: 1 }).patchShip('hercule', {
      bow: { q: 0, r: -13 },
      heading: 1,
    });
    expect(t.activate('hercule').do('steer').do('ahead').state.outcome).toBeNull();
    expect(t.do('ahead').state.outcome).toMatchObject({ winner: 'french', rule: '5.2.2' });
  });

  test('§5.3 §5.4 there are no commands and no out-of-command option, but a ship without a card is out of command', () => {
    const t = underWay('meetingDuel');
    expect(t.events.some(({ type }) => type === 'commandFormed')).toBe(false);
    expect(
      new Table(t.state).deal([], [], 'british').patchShip('mars-gb', { command: null }).can('useOutOfCommandOption'),
    ).toBe(false);
    expect(
      t.hold([], [12]).do('chooseCard').do('chooseOrder', { first: false }).do('useOutOfCommandOption').state.activation
        ?.failedCheck,
    ).toBe(true);
  });

  test('§5.3 a last card may be played as an event in place of initiative', () => {
    const t = table({ red: [ship('a', 0, 0), ship('b', 3, 0)], options: { meetingDuel: true } }).deal(
      [21],
      [],
      'red',
      15,
    );
    const finish = (): Table =>
      t
        .idleUntil('sail')
        .patch({ activation: { ...must(t.state.activation), stage: 'stopped' } })
        .do('endActivation');
    t.activate('a');
    finish().activate('far');
    // The table would pass a window that offers no `playCard`, so this one is reached through the engine.
    t.idleUntil('sail').patch({ activation: { ...must(t.state.activation), stage: 'stopped' } });
    t.state = engine.applyAction(t.state, must(t.offers('endActivation')[0]));
    expect(t.asked.prompt).toMatch(/last card/);
    expect(t.do('playCardNow').do('setFullSail', { ship: 'b' }).can('useOutOfCommandOption', { ship: 'b' })).toBe(true);
  });
});

describe('design your own', () => {
  const red = { id: 'red', name: 'Red', ships: ['victory', 'hero'], commanders: [flag('victory', 'able')] };
  const blue = {
    id: 'blue',
    name: 'Blue',
    ships: ['orient', { id: 'new', counter: 'frigate', nation: 'french' }],
    commanders: [flag('orient')],
  };
  const design: ScenarioDesign = { kind: 'fleet', budget: 18, year: 1800, turns: 10, fleets: [red, blue] };

  test('§6.1 a fleet costs the points of its ships and commanders, and is refused over budget', () => {
    expect([priceFleet(red), priceFleet(blue), checkFleet(red, design)]).toEqual([18, 14, []]);
    expect(checkFleet(red, { kind: 'fleet', budget: 17 })).toEqual([
      { path: 'fleet', message: 'costs 18 points, which is 1 over the budget of 17 (6.1)' },
    ]);
    expect(() => designScenario({ ...design, budget: 17 })).toThrow(/design.fleets\[0\]: costs 18 points/);
    expect(() => priceFleet({ ...red, ships: ['nonesuch'] })).toThrow(InvalidDataError);
  });

  test('§6.1.1 a fleet needs a commander, and a larger battle gets more sheets', () => {
    expect(() => designScenario({ ...design, fleets: [{ ...red, commanders: [] }, blue] })).toThrow(
      /at least one commander/,
    );
    expect([designScenario(design).map.columns, designScenario({ ...design, sheets: 3 }).map.columns]).toEqual([
      34, 102,
    ]);
  });

  test('§6.1.1 a battle in open water that is set up afresh gets its sheets too, and one with a coast keeps its map', () => {
    const outline = (id: string) => start(id, { designYourOwn: true }).state.battle.chart.outline;
    expect(['cape-ortugal', 'trafalgar', 'nile'].map(outline)).toMatchObject([
      { columns: 34 },
      { columns: 102 },
      { rows: 130 },
    ]);
  });

  test('§6.1.1 a roll plus unspent points wins 1 audacity, and a tie is rolled again unmodified', () => {
    const audacity = (...rolls: number[]) =>
      start(designScenario(design))
        .settle(rolls)
        .state.sides.map((side) => Object.values(side.audacity));
    expect([audacity(5, 2), audacity(6, 2, 1, 0)]).toEqual([
      [[0], [1]],
      [[1], [0]],
    ]);
  });

  test('§6.1.1 the loser deploys in the middle, the winner at an edge; then the wind is rolled, and the winner starts', () => {
    const t = start(designScenario(design)).settle([9, 0]);
    expect([t.asked.player, Math.max(...berths(t).map((hex) => hexDistance(hex, CENTRE)))]).toEqual(['blue', 12]);
    t.sail('deploy', 'face', 'deploy', 'face').do('chooseEdge', { player: 'red', edge: 'west' });
    expect(berths(t)[0].q).toBe(-17);
    t.sail('deploy', 'face', 'deploy').do('face', {}, 0, 7, 4);
    expect([t.state.windTowards, t.idleUntil('activate').all('rolledOff'), t.asked.player]).toEqual([4, [], 'red']);
  });

  test('§6.1.2 a duel needs equal points, and rolls for the attack and the wind before deploying', () => {
    const duel = (other: string): ScenarioDesign => ({
      kind: 'meeting',
      budget: 6,
      year: 1800,
      fleets: [
        { id: 'red', name: 'Red', ships: ['mars-gb'] },
        { id: 'blue', name: 'Blue', ships: [other] },
      ],
    });
    expect(() => designScenario(duel('lion'))).toThrow(/must cost the same in a duel, not 6 and 4/);
    const t = start(designScenario(duel('hercule'))).settle([2, 7, 5]);
    expect([t.asked.player, t.asked.kind, t.state.windTowards]).toEqual(['blue', 'deploy', 5]);
  });
});

describe('bidding', () => {
  const bidding = (option: string) => start('cape-ortugal', { [option]: true });
  const bids = (t: Table, british: number, french: number, ...rolls: number[]) =>
    t.do('bid', { player: 'british', amount: british }).do('bid', { player: 'french', amount: french }, ...rolls);

  test('§6.2.2 the example: a sealed bid of 2 takes the bolder side, and gives the other +2 on break checks', () => {
    const t = bids(bidding('sealedBids'), 1, 2);
    expect(t.state.sides.map(({ seat, breakBonus }) => [seat, breakBonus])).toEqual([
      ['french', 0],
      ['british', 2],
    ]);
    expect([t.view('french').side, t.asked.player, t.offers('setFullSail')[0].ship]).toEqual([
      'british',
      'british',
      'duguay-trouin',
    ]);
  });

  test('§6.2.2 after three tied bids the dice decide', () => {
    expect(bids(bids(bids(bidding('sealedBids'), 1, 1), 2, 2), 3, 3, 0, 9).saw('sideWon')).toMatchObject({
      seat: 'french',
      amount: 3,
    });
  });

  test('§6.2.2 in open bidding the dice say who starts, and the seats raise until one gives up', () => {
    const t = bidding('openBids').settle([0, 9]);
    expect(t.refusal('pass')).toBe('MUST_BID');
    expect(t.do('bid', { player: 'french', amount: 1 }).refusal('bid', { amount: 1 })).toBe('BAD_BID');
    expect(t.do('bid', { amount: 3 }).do('pass').saw('sideWon')).toMatchObject({ seat: 'british', amount: 3 });
  });

  test("§6.2.1 a bid in half points is added to the other side's score, and the winner is named by seat", () => {
    const t = start('bec-du-raz', { pointBids: true }).settle([0, 9]).do('bid', { amount: 1.5 }).do('pass');
    expect(victoryPoints(t.view(null))).toEqual({ british: 0, french: 1.5 });
    expect(
      t.patch({ turnLimit: 1 }).idleUntil('activate').do('activateCommand').endActivations().state.outcome,
    ).toMatchObject({ winner: 'british', scores: { british: 1.5, french: 0 } });
  });
});
