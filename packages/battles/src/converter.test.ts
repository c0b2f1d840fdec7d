import { InvalidDataError, overridePack, reconstructedParts } from '@age-of-sail/core';
import { engine } from '@age-of-sail/flying-colors';
import { describe, expect, test } from 'vitest';
import { createConverter, defaultPack, reportFor, scenarioFor } from './index.js';

const ship = (id, nation, more = {}) => ({
  id,
  name: id,
  nation,
  guns: 74,
  damage: 0,
  mostDamage: 2,
  prize: false,
  ...more,
});
const admiral = (id, nation, rating, flagship = null) => ({ id, name: id, nation, rating, ship: flagship });
const fleet = (side, ships, admirals = []) => ({
  side,
  player: side,
  name: side,
  commander: admirals[0]?.id ?? null,
  rating: admirals[0]?.rating ?? 2,
  atAnchor: false,
  ships,
  admirals,
});

const british = fleet(
  'british',
  [ship('b1', 'british', { damage: 1 }), ship('b2', 'british'), ship('b3', 'british', { guns: 100 })],
  [admiral('nelson', 'british', 5)],
);
const allied = fleet(
  'allied',
  [ship('f1', 'french'), ship('s1', 'spanish', { guns: 112 }), ship('b9', 'british', { damage: 2, prize: true })],
  [admiral('villeneuve', 'french', 2)],
);
const of1805 = {
  game: '1805-sea-of-glory',
  year: 1805,
  place: 'Cadiz',
  weather: 'fair',
  windward: 'british',
  rounds: 3,
  fleets: [british, allied],
  allows: {
    ships: ['afloat', 'sunk', 'captured'],
    admirals: ['unhurt', 'killed', 'captured'],
    fleets: ['stood', 'withdrew', 'fled'],
    draw: true,
  },
};
// The seats have changed sides, as after bidding.
const ofSovereign = {
  ...of1805,
  game: 'sovereign-seas',
  year: 1759,
  windward: 'europe',
  rounds: null,
  fleets: [
    {
      ...fleet(
        'england',
        [ship('e1', 'england', { damage: 1 }), ship('r1', 'russia')],
        [admiral('hawke', 'england', 4, 'r1')],
      ),
      player: 'europe',
    },
    { ...fleet('europe', [ship('f1', 'france'), ship('n1', 'netherlands'), ship('s1', 'spain')]), player: 'england' },
  ],
  allows: {
    ships: ['afloat', 'disabled', 'sunk'],
    admirals: ['unhurt', 'wounded', 'killed', 'captured'],
    fleets: ['stood', 'withdrew'],
    draw: false,
  },
};

const opening = (order, own = { scenarioFor }) => engine.createGame({ scenario: own.scenarioFor(order), seed: 'test' });
const find = (state, id) => state.ships.find((it) => it.id === id);
const faultAt = (path) => expect.objectContaining({ problems: [expect.objectContaining({ path })] });

describe('the scenario', () => {
  test('has every manned ship with her nation and a counter of her rate, and no prize', () => {
    const { ships } = opening(of1805);
    expect(ships.map(({ id, nation, counter }) => `${id} ${nation} ${counter.front.rate}`).sort()).toEqual([
      'b1 british 3',
      'b2 british 3',
      'b3 british 1',
      'f1 french 3',
      's1 spanish 1',
    ]);
  });

  test('carries damage over: a damaged ship of 1805 shows her back, and a wreck is nearly gone', () => {
    const wrecked = { ...british, ships: [...british.ships, ship('b4', 'british', { damage: 2 })] };
    const state = opening({ ...of1805, fleets: [wrecked, allied] });
    expect(find(state, 'b2')).toMatchObject({ damaged: false, hullHits: 0, riggingHits: 0 });
    expect(find(state, 'b1').damaged).toBe(true);
    expect(find(state, 'b4').hullHits).toBe(find(state, 'b4').counter.back.capacity - 1);
  });

  test.each(['british', 'allied'])('puts the %s up wind when they have the gauge', (windward) => {
    const { ships, windTowards } = opening({ ...of1805, windward });
    const columns = (isWindward) =>
      ships.filter(({ side }) => (side === windward) === isWindward).map(({ bow }) => bow.q);
    // Directions 2 and 3 are those of rising q.
    expect([2, 3]).toContain(windTowards);
    expect(Math.max(...columns(true))).toBeLessThan(Math.min(...columns(false)));
  });

  test('gives an admiral his own flagship or else the best ship, and a grade by his rating', () => {
    expect(scenarioFor(of1805).sides.map(({ commanders }) => commanders)).toEqual([
      [{ name: 'nelson', rank: 3, ship: 'b3', grade: 'outstanding' }],
      [{ name: 'villeneuve', rank: 3, ship: 's1', grade: 'poor' }],
    ]);
    expect(scenarioFor(ofSovereign).sides[0].commanders[0].ship).toBe('r1');
    expect(scenarioFor(ofSovereign).sides[1].commanders).toHaveLength(1);
  });

  test("has the campaign's seats, weather, anchors and length of day", () => {
    expect(opening(ofSovereign).players).toEqual(['europe', 'england']);
    const rough = { ...of1805, weather: 'gale', rounds: 6, fleets: [british, { ...allied, atAnchor: true }] };
    expect(scenarioFor(rough)).toMatchObject({ weather: 'breezy', special: { anchoring: true } });
    expect(scenarioFor(rough).special.firepower).toBe((scenarioFor(of1805).special.firepower ?? 0) - 1);
    const byDaylight = { id: 'long-days', campaigns: [{ id: of1805.game, turns: 1, turnsPerRound: 2 }] };
    expect(createConverter(overridePack(defaultPack, byDaylight)).scenarioFor(rough).turns).toBe(13);
    expect(opening(rough).ships.filter(({ anchor }) => anchor)).toHaveLength(2);
  });

  test('has room for fleets of any size, and for more admirals than ships', () => {
    const many = Array.from({ length: 200 }, (_, index) => ship(`f${index}`, 'french'));
    const flags = ['a', 'b', 'c', 'd', 'e'].map((id) => admiral(id, 'british', 3));
    const state = opening({ ...of1805, fleets: [fleet('british', british.ships, flags), fleet('allied', many)] });
    expect([state.ships.length, state.commanders.length]).toEqual([203, 6]);
  });

  test.each([
    ['order.game', { ...of1805, game: 'captains-sea' }],
    ['order.windward', { ...of1805, windward: 'danish' }],
    ['order.fleets[1].ships[0].nation', { ...of1805, fleets: [british, fleet('allied', [ship('d1', 'danish')])] }],
    ['order', undefined],
  ])('is refused with a fault at %s', (path, order) => {
    expect(() => scenarioFor(order)).toThrow(faultAt(path));
  });
});

describe('the report', () => {
  /** The end of a battle's last turn, with some ships, commanders and sides changed by id. */
  function ended(order, winner, changes = {}) {
    const state = opening(order);
    const changed = (list, key) => list.map((it) => ({ ...it, ...changes[it[key]] }));
    const { ships, commanders, sides } = state;
    const outcome = { winner, id: 'outcome.any' };
    const end = { turn: scenarioFor(order).turns, outcome, ships: changed(ships, 'id'), sides: changed(sides, 'id') };
    return reportFor(order, { ...state, ...end, commanders: changed(commanders, 'name') });
  }
  const lineOn = ({ ships }, id) => ships.find((it) => it.ship === id);
  const endings = ({ fleets }) => fleets.map(({ ending }) => ending);
  const crippled = { struck: true, riggingHits: 12 };
  const broken = { allied: { broken: ['french'] } };

  test('of a battle with no hits leaves everyone as he was', () => {
    expect(ended(of1805, null)).toEqual({
      ships: [...british.ships, ...allied.ships].map(({ id, damage }) => ({ ship: id, fate: 'afloat', damage })),
      admirals: ['nelson', 'villeneuve'].map((id) => ({ admiral: id, fate: 'unhurt' })),
      fleets: ['british', 'allied'].map((side) => ({ side, ending: 'stood' })),
    });
  });

  test('turns hits into damage by even steps, until she founders', () => {
    const nations = [{ id: 'french', damagedAt: 0.2, foundersAt: 0.8 }];
    const own = createConverter(overridePack(defaultPack, { id: 'even', campaigns: [{ id: of1805.game, nations }] }));
    const state = { ...opening(of1805, own), turn: 99, outcome: { winner: null } };
    const { front, back } = find(state, 'f1').counter;
    const damageAt = (share) => {
      const hull = Math.round(share * (front.capacity + back.capacity));
      const hits = hull < front.capacity ? { hullHits: hull } : { damaged: true, hullHits: hull - front.capacity };
      const ships = state.ships.map((it) => (it.id === 'f1' ? { ...it, ...hits } : it));
      return lineOn(own.reportFor(of1805, { ...state, ships }), 'f1').damage;
    };
    expect([0.1, 0.25, 0.45, 0.55, 0.75, 0.85].map(damageAt)).toEqual([0, 1, 1, 2, 2, null]);
  });

  test('leaves a ship that struck to whoever is still there, and sinks a prize where the campaign has none', () => {
    expect(lineOn(ended(of1805, 'british', { f1: crippled, ...broken }), 'f1').fate).toBe('captured');
    expect(lineOn(ended(of1805, 'british', { f1: { struck: true }, ...broken }), 'f1').fate).toBe('afloat');
    expect(lineOn(ended(of1805, 'british', { b2: { struck: true }, ...broken }), 'b2')).toMatchObject({
      fate: 'afloat',
      damage: 2,
    });
    const gone = { british: { broken: ['british'] }, ...broken };
    expect(lineOn(ended(of1805, null, { b2: crippled, ...gone }), 'b2').fate).toBe('sunk');
    expect(lineOn(ended(of1805, 'british', { b2: { captured: true } }), 'b2').fate).toBe('captured');
    expect(lineOn(ended(of1805, 'british', { b2: { captured: true }, ...broken }), 'b2').damage).toBe(2);
    expect(lineOn(ended(ofSovereign, 'europe', { f1: { captured: true } }), 'f1').fate).toBe('sunk');
    expect(lineOn(ended(of1805, 'british', { f1: { status: 'sunk' } }), 'f1').fate).toBe('sunk');
  });

  test('has a ship that left the map disabled, where the campaign has that', () => {
    expect(lineOn(ended(ofSovereign, 'europe', { r1: { status: 'left' } }), 'r1').fate).toBe('disabled');
    expect(lineOn(ended(of1805, 'british', { b2: { status: 'left' } }), 'b2').fate).toBe('afloat');
  });

  test('has a fleet that breaks flee, and lose the prizes that it had in tow', () => {
    const report = ended(of1805, 'british', broken);
    expect(endings(report)).toEqual(['stood', 'fled']);
    expect(lineOn(report, 'b9').fate).toBe('captured');
    const conceded = reportFor(of1805, engine.concede(opening(of1805), 'british'));
    expect(endings(conceded)).toEqual(['fled', 'stood']);
  });

  test('where there are no draws, has the loser on points withdraw, or else the weaker fleet', () => {
    expect(endings(ended(ofSovereign, 'europe'))).toEqual(['stood', 'withdrew']);
    expect(endings(ended(ofSovereign, null))).toEqual(['withdrew', 'stood']);
  });

  test.each([
    [of1805, 'killed', { nelson: { lost: true, wounded: true }, b1: { status: 'sunk' } }],
    [of1805, 'unhurt', { nelson: { lost: true, wounded: true } }],
    [of1805, 'captured', { nelson: { lost: true }, b3: { captured: true } }],
    [of1805, 'captured', { b3: crippled, british: { broken: ['british'] } }],
    [of1805, 'unhurt', { b3: { struck: true } }],
    [of1805, 'unhurt', { nelson: { wounded: true } }],
    [ofSovereign, 'wounded', { hawke: { lost: true, wounded: true } }],
    [ofSovereign, 'killed', { hawke: { lost: true }, r1: { status: 'sunk' } }],
  ])("gives an admiral's fate (%#)", (order, fate, changes) => {
    expect(ended(order, null, changes).admirals[0].fate).toBe(fate);
  });

  test('is refused for a battle that goes on, or for another battle', () => {
    expect(() => reportFor(of1805, opening(of1805))).toThrow('is not over');
    expect(() => reportFor(of1805, engine.concede(opening(ofSovereign), 'europe'))).toThrow(
      'with this order of battle',
    );
    expect(() => reportFor(of1805, null)).toThrow(InvalidDataError);
  });
});

describe('the conversion', () => {
  test('is marked reconstructed in every part', () => {
    expect(reconstructedParts(defaultPack).map(({ path }) => path)).toEqual(
      ['formation', 'weather', 'counters', 'campaigns[0]', 'campaigns[1]'].map((part) => `pack.${part}.source`),
    );
  });

  test('can be changed', () => {
    const own = createConverter(overridePack(defaultPack, { id: 'close', campaigns: [{ id: of1805.game, gap: 2 }] }));
    const state = opening(of1805, own);
    expect(find(state, 'f1').bow.q - find(state, 'b1').bow.q).toBe(2);
  });

  const nation = (more) => ({ campaigns: [{ id: of1805.game, nations: [{ id: 'british', ...more }] }] });

  test.each([
    ['pack.formation.spacing', { formation: { spacing: 0 } }],
    ['pack.campaigns[1].nations[0].foundersAt', nation({ foundersAt: 0.01 })],
    ['pack.campaigns[1].nations[0].navy', nation({ navy: 'swiss' })],
    ['pack.campaigns[1].grades[4].id', { campaigns: [{ id: of1805.game, grades: [{ id: 'divine', rating: 9 }] }] }],
  ])('is refused with a fault at %s', (path, changes) => {
    expect(() => createConverter(overridePack(defaultPack, { id: 'bad', ...changes }))).toThrow(faultAt(path));
  });
});
