// Pairs of games that differ in one secret, and must look the same to the other side at every step.

import { autoplay, createRandom } from '@age-of-sail/core';
import { expect, test } from 'vitest';
import { engine } from '../index.js';
import { atSea, inPort } from '../model/places.js';
import type { Side } from '../model/terms.js';
import { Table, table } from '../testing/shortcuts.js';
import { inshore, loose, maySortie, onTrack, type Sketch } from '../testing/sketch.js';
import { playTwins } from '../testing/twins.js';

/** A table that notes all that one seat is shown and offered after each action. */
class Watched extends Table {
  readonly seen: unknown[] = [];

  constructor(
    layout: Sketch,
    private readonly seat: Side,
  ) {
    super(table(layout).state);
  }

  protected override arriveAt(state): this {
    super.arriveAt(state);
    this.seen.push([this.view(this.seat), this.view(null), engine.legalActions(this.state, this.seat)]);
    return this;
  }
}

const fleet = { ships: 9, admirals: ['villeneuve'], bound: 'martinique' };

test('§2.3 §7.8 fog and a fleet look alike through a gale, a voyage, a crossing and a landfall', () => {
  const [real, fake] = ['toulon', 'fog-3'].map((id) => {
    const at = new Watched(
      {
        blocks: {
          [id]: [atSea('0122'), id === 'toulon' ? { ...fleet, ships: 1 } : {}],
          'frigate-1': [inshore('martinique')],
        },
      },
      'british',
    );
    at.roll({ chit: ['weather-1'] })
      .roll({ weatherZone: [3], severity: [4] })
      .act('done')
      .roll({ chit: ['westerlies'] })
      .move(id, '0123', '0124');
    at.act('steer', { block: id, destination: 'martinique' }).act('raiseFog', { count: 0 }).passTo();
    for (let turn = 0; turn < 2; turn++)
      at.roll({ chit: ['initiative-1'] })
        .roll({ randomEvent: [3, 3] })
        .roll({ chit: ['initiative-2'] })
        .administer();
    at.roll({ chit: ['initiative-1'] })
      .roll({ randomEvent: [3, 3] })
      .roll({ chit: ['initiative-2'] })
      .passTo()
      .roll({ arrival: [4] })
      .first('land')
      .go('port')
      .roll({ search: [1, 1] });
    return at.seen;
  });
  expect(real).toHaveLength(fake?.length ?? 0);
  expect(real).toEqual(fake);
});

test('§2.3 fog is asked whether to search just as a fleet is', () => {
  const [real, fake] = ['toulon', 'fog-1'].map((id) => {
    const at = new Watched(
      {
        initiative: 'british',
        blocks: {
          [id]: [loose('lisbon'), id === 'toulon' ? { ships: 9 } : {}],
          channel: [atSea('0620'), { ships: 1 }],
        },
      },
      'british',
    );
    return at
      .roll({ chit: ['westerlies'] })
      .move('channel', 'loose')
      .act('done')
      .act('done')
      .roll({ search: [1, 1] })
      .passTo().seen;
  });
  expect(real).toEqual(fake);
});

test('§2.3 after an unseen sortie it cannot be told which of three blocks is the fleet', () => {
  const [first, last] = [
    ['brest', 'fog-1', 'fog-2'],
    ['fog-2', 'fog-1', 'brest'],
  ].map((order) => {
    const at = new Watched({ ports: { brest: { ships: 9 } }, provisions: maySortie('brest') }, 'british');
    at.roll({ chit: ['noreaster'] })
      .sortie('brest', 'martinique')
      .go('sea')
      .act('raiseFog', { count: 2 });
    for (const [index, id] of order.entries()) at.move(id, ...['0808', '0809', '0810'].slice(0, index + 1), 'halt');
    return at.passTo().seen;
  });
  expect(first).toEqual(last);
});

test('§2.3 a frigate and a fleet look alike as they sortie and sail', () => {
  const [frigate, squadron] = ['frigate-1', null].map((block) => {
    const at = new Watched(
      { initiative: 'british', blocks: { 'frigate-1': [inPort('plymouth')] }, ports: { plymouth: { ships: 5 } } },
      'allied',
    );
    at.roll({ chit: ['noreaster'] }).sortie('plymouth', null, block);
    // A server publishes a secret run as one move, so the picks are not counted.
    at.seen.length = 0;
    return at.go('sea', '0906', '0806', '0807', 'inshore').passTo().seen;
  });
  expect(frigate).toEqual(squadron);
});

test('§2.5 what lies in ports and fleets, where blocks are bound and which blocks are unused are all hidden', () => {
  const layouts: Sketch[] = [
    {
      blocks: { toulon: [onTrack('toWestIndies', 1), fleet], transport: [inPort('brest')] },
      ports: { brest: { ships: 9, ordinary: 2 } },
      convoys: [],
    },
    {
      blocks: { 'fog-8': [onTrack('toWestIndies', 1), { bound: 'jamaica' }] },
      ports: { cadiz: { damaged: 1, admirals: ['gravina'] } },
      convoys: [],
      conseil: ['malta', '1403', 'corfu', 'lisbon'],
    },
  ];
  const [one, other] = layouts.map(
    (layout) =>
      new Watched(layout, 'british')
        .roll({ chit: ['noreaster'] })
        .passTo()
        .roll({ chit: ['allied-3'] })
        .passTo().seen,
  );
  expect(one).toEqual(other);
});

test('a merge and the removal of fog look the same', () => {
  const [merged, lifted] = ['cadiz', 'fog-1'].map((id) => {
    const at = new Watched(
      {
        blocks: {
          toulon: [loose('lisbon'), { ships: 1 }],
          [id]: [loose('lisbon'), id === 'cadiz' ? { ships: 1 } : {}],
        },
      },
      'british',
    );
    return at
      .roll({ chit: ['westerlies'] })
      .act('done')
      .first(id === 'cadiz' ? 'merge' : 'removeFog')
      .passTo().seen;
  });
  expect(merged).toEqual(lifted);
});

test('an order for an enemy block is refused in the same words whether or not that block is in play', () => {
  const refusals = [{ toulon: [atSea('0410'), fleet] } as const, {}].map((blocks) => {
    const { state } = table({ initiative: 'british', blocks }).roll({ chit: ['westerlies'] });
    return engine.checkAction(state, { type: 'activate', player: 'british', block: 'toulon', course: null });
  });
  expect(refusals[0]).toMatchObject({ code: 'UNKNOWN_BLOCK' });
  expect(refusals[0]).toEqual(refusals[1]);
});

test('§2.5 a seat sees only the harbours that it holds, also in a state that shares them with another', () => {
  const { state } = table();
  const taken = { ...state, holders: { ...state.holders, naples: 'allied' as const } };
  expect([state, taken].map((it) => 'naples' in engine.viewFor(it, 'british').harbours)).toEqual([true, false]);
});

test('§6.9.3 sending ships home is one secret run, which looks like a frigate’s passing', () => {
  const [fleet, frigate] = ['channel', 'frigate-1'].map((id) => {
    const blocks = { [id]: [loose('brest'), id === 'channel' ? { ships: 1, damaged: 2 } : {}] } as const;
    const at = table({ blocks })
      .roll({ chit: ['weather-1'] })
      .roll({ weatherZone: [1], severity: [4] })
      .passTo('british:homeward');
    const before = at.view('allied');
    for (const port of id === 'channel' ? ['plymouth', 'portsmouth'] : []) {
      at.act('sendHome', { block: id, port }).first('pickShip').act('done');
      expect([at.state.picks?.british?.at(-1)?.type, { ...at.view('allied'), events: [] }]).toEqual([
        'done',
        { ...before, events: [] },
      ]);
    }
    return at.act('done');
  });
  expect(['plymouth', 'portsmouth'].map((port) => fleet?.harbour(port).ships.length)).toEqual([1, 1]);
  expect(fleet?.view('allied')).toEqual(frigate?.view('allied'));
});

test.each(['allied', 'british'] as const)(
  '§2.3 %s fleets that change places with shipless blocks are not known until the rules show them',
  (side) => {
    const random = createRandom(side);
    const start = engine.createGame({ scenario: 'campaign', seed: 'twins', turnLimit: side === 'allied' ? 24 : 12 });
    const runs = [...autoplay(engine, start, { players: 'computer', seed: 'twins' })]
      .filter(({ state }) => state.agenda.at(-1)?.kind === 'conseil' && !state.picks)
      .map(({ state }) => playTwins(state, side, random, 300));
    expect(runs.flatMap(({ leak }) => leak ?? [])).toEqual([]);
    expect(runs.reduce((sum, { steps }) => sum + steps, 0)).toBeGreaterThan(300);
  },
);
