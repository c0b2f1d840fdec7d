// What a designer would say of the rules, tried over generated positions.
import { ofType } from '@age-of-sail/core/authoring';
import { applyScripted, legalMoves } from '@age-of-sail/core/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { engine, samePlace, strengthOf } from './index.js';
import { position, positions } from './testing/index.js';

const SIDES = ['british', 'allied'];
const WEAR = { sound: 0, damaged: 1, wrecked: 2 };

const blocksOf = ({ blocks }) => [...blocks.british, ...blocks.allied];
const holdsOf = (state) => [...blocksOf(state), ...Object.values(state.harbours)];
const shipsOf = (state) => holdsOf(state).flatMap(({ ships, ordinary = [] }) => [...ships, ...ordinary]);
const ids = (pieces) => pieces.map(({ id }) => id);
const moverOf = (state) => blocksOf(state).find(({ move }) => move?.status === 'moving');
/** The events of some types, each in its fullest form. */
const events = (state, ...types) => ofType(state.events, ...types).filter(({ hiddenFrom }) => !hiddenFrom);
const engagedShips = ({ blocks, battle }, side) =>
  blocks[side].filter(({ id }) => battle.lines[side].blocks.includes(id)).flatMap(({ ships }) => ships);

/** A property whose check says whether its case arose. It fails unless that was so several times. */
function property(title, arbitrary, check) {
  test(title, () => {
    let cases = 0;
    const counted = fc.property(arbitrary, (value) => {
      if (check(value)) cases++;
    });
    fc.assert(counted, { seed: 15, numRuns: 50 });
    expect(cases).toBeGreaterThanOrEqual(3);
  });
}

const at = (moments, more) => positions({ at: moments, dice: 'seeded', options: {}, ...more });

/** Legal actions of some types, soon after generated positions; each with the state after it. */
const steps = (from, ...types) =>
  legalMoves(engine, { from, maxSteps: 4, where: ({ action }) => types.includes(action.type) }).map((move) =>
    Object.assign(move, { after: engine.applyAction(move.state, move.action) }),
  );

property(
  '§20.1 ships are conserved in battle: each is in play, in tow, captured, condemned or sunk',
  steps(at('withdrawal'), 'flee', 'standOn'),
  ({ state, after }) => {
    const accounted = (it) => [
      ...ids(shipsOf(it)),
      ...holdsOf(it).flatMap(({ prizes }) => prizes),
      ...it.agenda.flatMap(({ kind, ship }) => (kind === 'prize' ? ship : [])),
      ...it.losses.sunk,
      ...it.losses.prizes,
    ];
    const removed = events(after, 'shipsLost').flatMap(({ fate, ships }) => (fate === 'removed' ? ships : []));
    if (after.turn !== state.turn) return false;
    expect([...accounted(after), ...removed].sort()).toEqual(accounted(state).sort());
    return events(after, 'fateRolled').length > 0;
  },
);

property('§18.3 gunfire never mends a ship, and never sinks one', steps(at('hits'), 'hit'), ({ state, after }) => {
  if (events(after, 'battleEnded').length > 0) return false;
  const before = new Map(shipsOf(state).map(({ id, condition }) => [id, WEAR[condition]]));
  expect(ids(shipsOf(after))).toEqual([...before.keys()]);
  for (const { id, condition } of shipsOf(after)) expect(WEAR[condition]).toBeGreaterThanOrEqual(before.get(id));
  return events(after, 'shipsHit').length > 0;
});

const volleys = at('gunfire').filter(({ state }) => events(state, 'fired').length > 0);

property('§18.2 the highest dice never score fewer points than the lowest', volleys, ({ layout }) => {
  const [low, high] = ['lowest', 'highest'].map((rest) => {
    const state = applyScripted(engine, position({ ...layout, dice: 'manual' }), [], { rest });
    return events(state, 'fired').map(({ points }) => points);
  });
  for (const side of [0, 1]) expect(high[side]).toBeGreaterThanOrEqual(low[side]);
  return high[0] > low[0];
});

property(
  '§17.8.1 §18.1 a fleet fires with the attack values of its ships, halved upwards in a Running Battle',
  volleys,
  ({ layout, state }) => {
    const before = position({ ...layout, dice: 'manual' });
    const isRunning = before.battle.combat === 'runningBattle';
    for (const { side, firepower } of events(state, 'fired')) {
      const whole = strengthOf(side, { ships: engagedShips(before, side), admirals: [] }).firepower;
      expect(firepower).toBe(isRunning ? Math.ceil(whole / 2) : whole);
    }
    return isRunning;
  },
);

property(
  '§17.6 a signal is obeyed just when the die shows no more than the Command',
  steps(at('signals'), 'signal'),
  ({ after }) => {
    const rolls = events(after, 'commandRolled');
    for (const { roll, command, success } of rolls) expect(success).toBe(roll.dice[0] <= command);
    return rolls.some(({ success }) => !success);
  },
);

property('§17.7 a fleet that is more than half crippled is never offered Full Sail', at('signals'), ({ state }) => {
  const crippled = SIDES.filter((side) => {
    const ships = engagedShips(state, side);
    return ships.filter(({ condition }) => condition !== 'sound').length * 2 > ships.length;
  });
  for (const side of crippled)
    expect(engine.legalActions(state, side).filter(({ sail }) => sail === 'full')).toEqual([]);
  return crippled.length > 0;
});

property(
  '§17.4 a battle that is denied costs no ship and no admiral',
  steps(at('offerBattle'), 'deny'),
  ({ after }) => {
    const untilNextChit = after.events.slice(
      0,
      Math.max(
        2,
        after.events.findIndex(({ type }) => type === 'chitDrawn'),
      ),
    );
    expect(ofType(untilNextChit, 'fateRolled', 'shipsLost', 'admiralRolled')).toEqual([]);
    expect(events(after, 'battleEnded')[0]).toMatchObject({ victor: null, rounds: 0 });
    return true;
  },
);

property(
  '§20.1 the fate roll never strikes more ships than are crippled, and never an undamaged one',
  at('fate'),
  ({ layout, state }) => {
    const sound = layout.ships.filter(({ damage, status }) => !damage && !status).map(({ id }) => id);
    const rolls = events(state, 'fateRolled');
    for (const { crippled, affected } of rolls) {
      expect(affected).toBeLessThanOrEqual(crippled.length);
      expect(crippled.filter((id) => sound.includes(id))).toEqual([]);
    }
    return rolls.some(({ affected }) => affected > 0);
  },
);

property(
  '§9.2 §9.4 §9.6 a hex costs 1 to 3 points, and exactly 1 on a bonus move',
  steps(at('move'), 'sail'),
  ({ state, after }) => {
    const { id, move } = moverOf(state);
    const now = blocksOf(after).find((it) => it.id === id)?.move;
    if (!now) return false;
    expect(state.activation.kind === 'bonus' ? [1] : [1, 2, 3]).toContain(move.left - now.left);
    expect(now.left + now.spent).toBe(state.activation.allowance);
    return state.activation.kind === 'bonus';
  },
);

property('§11.2 a block is offered a way into a port only if its side holds it', at('move'), ({ state }) => {
  const { place, side } = moverOf(state);
  if (place.kind !== 'zone' || state.holders[place.port] === side) return false;
  expect(engine.checkAction(state, { type: 'declare', player: side, to: 'port' })?.code).toBe('NOT_YOUR_PORT');
  return true;
});

property(
  '§7.6 a split leaves a ship in each part, and loses no ship or admiral',
  steps(at('split'), 'done'),
  ({ state, after }) => {
    if (engine.pendingDecisions(state)[0].kind !== 'split') return false;
    const aboard = (it) =>
      blocksOf(it)
        .flatMap(({ ships, admirals, prizes }) => [...ids(ships), ...admirals, ...prizes])
        .sort();
    expect(aboard(after)).toEqual(aboard(state));
    expect(blocksOf(after)).toHaveLength(blocksOf(state).length + 1);
    expect(blocksOf(after).filter(({ kind, ships }) => kind === 'fleet' && ships.length === 0)).toEqual([]);
    return true;
  },
);

property(
  '§7.5 only fleets in one position merge, and the merged fleet has the ships of both',
  steps(at('rendezvous'), 'merge'),
  ({ state, action, after }) => {
    const [from, into] = [action.block, action.into].map((id) => blocksOf(state).find((it) => it.id === id));
    expect(samePlace(from.place, into.place)).toBe(true);
    if (events(after, 'chitDrawn').length > 0) return false;
    expect(ids(blocksOf(after).find(({ id }) => id === into.id).ships)).toEqual(ids([...into.ships, ...from.ships]));
    return true;
  },
);

property('§14.0 a search spots on 8 or more, and fog never makes one', at('searches'), ({ state }) => {
  const searches = events(state, 'searched');
  for (const { block, roll, success } of searches)
    expect([block.startsWith('fog'), success]).toEqual([false, roll.total >= 8]);
  return searches.some(({ success }) => success);
});

property(
  '§6.9.1 weather hits no ship twice while another of her fleet is undamaged',
  at('weatherDamage', { maxShips: 40 }),
  ({ state }) => {
    const after = applyScripted(engine, state, [], { rest: 'ask' }, { idle: ['weatherDamage'] });
    const before = new Map(shipsOf(state).map(({ id, condition }) => [id, WEAR[condition]]));
    const hitsOn = ({ id, condition }) => WEAR[condition] - before.get(id);
    for (const { ships } of blocksOf(after)) {
      if (ships.some((ship) => hitsOn(ship) > 1))
        expect(ships.filter(({ condition }) => condition === 'sound')).toEqual([]);
    }
    return blocksOf(after).some(({ ships }) => ships.some((ship) => hitsOn(ship) > 0));
  },
);

property(
  '§22.2 whatever a raid does, the British learn only its bare dice',
  steps(at('raids'), 'raid'),
  ({ after }) => {
    const [seen] = ofType(engine.viewFor(after, 'british').events, 'raidRolled');
    expect([seen.success, seen.roll.modifiers, seen.attack]).toEqual([null, [], undefined]);
    return events(after, 'raidRolled')[0].success;
  },
);

property(
  '§22.2 §23.1 no raid lowers the Allied score or raises the British',
  steps(at('raids', { scenario: 'campaign' }), 'raid'),
  ({ state, after }) => {
    const [was, is] = [state, after].map((it) => engine.concede(it, 'british').outcome.scores);
    expect([is.allied >= was.allied, is.british <= was.british]).toEqual([true, true]);
    return is.british < was.british;
  },
);

property(
  '§5.9 the fever ends on 5 or 6, whatever else is on the table',
  at('fever', { scenario: 'campaign' }),
  ({ layout }) => {
    const ended = [4, 5].map(
      (face) =>
        events(
          applyScripted(engine, position({ ...layout, dice: 'manual' }), [], { fever: [face], rest: 'lowest' }),
          'feverRolled',
        )[0].ended,
    );
    expect(ended).toEqual([false, true]);
    return true;
  },
);

property(
  '§2.3 §2.5 outside a battle, a view names no enemy ship that is afloat and unreported',
  at(['windMove', 'move', 'muster', 'raids', 'outfit']),
  ({ state }) => {
    const { scenario: _scenario, ...view } = engine.viewFor(state, 'british');
    const text = JSON.stringify(view);
    const hidden = state.blocks.allied.flatMap(({ ships }) => ids(ships));
    expect(hidden.filter((id) => text.includes(`"${id}"`))).toEqual([]);
    return hidden.length > 0;
  },
);
