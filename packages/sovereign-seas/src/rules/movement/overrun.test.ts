import { describe, expect, it } from 'vitest';
import { game, pack } from '../../testing/plain-counters.js';
import { asked, events, fleet, offers, refused, reserve } from '../../testing/readings.js';
import { en, eu, picks, play, type Sketch, sketched, toMove } from '../../testing/shortcuts.js';

const sail = (n = 1) => en.sail({ squadron: `england-${n}` });
const idle = [['toulon', '']] as const;
const avoid = [en.search({ choice: 'avoid' }), eu.search({ choice: 'avoid' })];

describe('beyond the allowance', () => {
  const inTheGulf = ({ england = [], ...more }: Sketch) =>
    sketched({
      at: 'move',
      europe: idle,
      ...more,
      england: [['gulf-of-guinea', 'e1:E1'], ...england],
      move: { route: ['angola-basin', 'gulf-of-guinea'] },
    });

  it('§6.5 a squadron that will not combine with a friend may run for port; alone, it must stay', () => {
    expect(game.legalActions(inTheGulf({}), 'england')).toEqual([en.stop()]);
    const state = inTheGulf({ england: [['gulf-of-guinea', 'e2:E2']] });
    expect(game.legalActions(state, 'england')).toEqual([en.runForPort({ port: 'st-helena' }), en.stop()]);
    expect(events(play(state, en.runForPort({ port: 'st-helena' })), 'enteredPort')[0]?.rule).toBe('6.5');
  });

  it('§6.5 §6.21 it passes over a port that is full', () => {
    const state = inTheGulf({
      england: [
        ['gulf-of-guinea', 'e2:E2'],
        ['st-helena', 'e3'],
      ],
    });
    // Rio and Antigua are each 2 points and two areas away.
    expect(offers(state, 'england', 'runForPort', 'port')).toEqual(['antigua', 'rio-de-janeiro']);
  });

  it('§6.5 §6.21 with no port open anywhere it disbands into the nearest friendly one', () => {
    const owners = Object.fromEntries(
      pack.ports.list.filter(({ id }) => id !== 'st-helena').map(({ id }) => [id, 'france' as const]),
    );
    const state = inTheGulf({
      england: [
        ['gulf-of-guinea', 'e2:E2'],
        ['st-helena', 'e3'],
      ],
      scenario: {
        id: 'alone',
        title: 'Alone',
        wars: [{ ...pack.wars[0], navies: { ...pack.wars[0].navies, spain: pack.wars[0].navies.netherlands }, owners }],
      },
    });
    const after = play(state, en.runForPort({ port: 'st-helena' }));
    expect([events(after, 'disbanded').length, reserve(after, 'england')]).toEqual([1, ['st-helena: e1:E1']]);
  });

  it('§6.5 §11.O with Russians aboard it runs for a port in Europe', () => {
    const state = play(
      toMove({
        scenario: 'napoleonic-wars',
        options: { russians: true },
        england: [
          ['constantinople', 'r1:R1'],
          ['eastern-med', 'e2:E2'],
        ],
        beganNeutral: ['r1'],
      }),
      sail(),
    );
    expect(offers(state, 'england', 'runForPort', 'port')).toEqual(['gibraltar']);
  });
});

describe('a run for port', () => {
  const idle = ['toulon', ''] as const;
  const inTheChannel = (...others) =>
    play(
      toMove(
        { england: [['english-channel', 'e1:E2'], ...others, ['bombay', '']], europe: [['brest', 'f1:F1']] },
        'europe',
      ),
      [eu.sail({ squadron: 'france-1' }), eu.move({ area: 'english-channel' }), ...avoid],
    );

  const inTheGulf = (europe, more = {}, england = []) =>
    play(
      toMove({
        england: [['antigua', 'e1:E1'], ...england],
        europe: [['gulf-of-guinea', 'f1:F1'], ...europe, idle],
        ...more,
      }),
      [
        en.sail({ squadron: 'england-1' }),
        ...['sargasso-sea', 'cape-verde', 'gulf-of-guinea'].map((area) => en.move({ area })),
        ...avoid,
      ],
    );
  const run = en.runForPort({ port: 'st-helena' });

  it('§6.5 she may exceed her allowance when her only free border leads to a second enemy', () => {
    const state = inTheChannel(['north-sea', 'e2:E1']);
    expect(offers(state, 'europe', 'move', 'area')).toEqual(['north-sea']);
    expect(offers(state, 'europe', 'runForPort', 'port')).toEqual(['brest', 'rochefort', 'ferrol']);
    expect(fleet(play(state, eu.runForPort({ port: 'brest' })), 'europe')).toEqual(['brest: f1:F1']);
  });

  it('§6.5 she may not when the nearest port is within it, and the way is clear', () => {
    expect(refused(inTheChannel(), eu.runForPort({ port: 'brest' }))).toBe('NEED_NOT_RUN');
  });

  it('§6.5 she may not run past an open port to a farther one', () => {
    const england = [
      ['western-approaches', 'e1:E2'],
      ['english-channel', 'e2:E1'],
      ['bay-of-biscay', 'e3:E0'],
      ['bombay', ''],
    ];
    const state = play(toMove({ england, europe: [['brest', 'f1:F2']] }, 'europe'), [
      eu.sail({ squadron: 'france-1' }),
      ...avoid,
      eu.move({ area: 'western-approaches' }),
      ...avoid,
    ]);
    // Toulon is the first port beyond her allowance, but the way there leads past Brest.
    expect(offers(state, 'europe', 'runForPort', 'port')).toEqual([]);
    const home = play(state, [eu.move({ area: 'bay-of-biscay' }), ...avoid, eu.enterPort({ port: 'brest' })]);
    expect(fleet(home, 'europe')).toEqual(['brest: f1:F2']);
  });

  it('§4.B §6.1 an enemy on her way means a search, after which she runs on or is held to battle', () => {
    const met = play(inTheGulf([['angola-basin', 'f2:F2']]), run);
    expect([asked(met), fleet(met, 'england')]).toEqual(['england:search europe:search', ['angola-basin: e1:E1']]);
    expect(game.viewFor(met, 'europe').move?.bound).toBe('st-helena');
    expect(fleet(play(met, avoid), 'england')).toEqual(['st-helena: e1:E1']);
    expect(play(met, [en.search({ choice: 'fight' }), eu.search({ choice: 'fight' })]).battles).toEqual([
      'angola-basin',
    ]);
  });

  it('§6.5 §6.61 she must go on to port after sweeping a decoy aside', () => {
    const met = play(inTheGulf([['angola-basin', '']]), run);
    const after = play(met, [en.search({ choice: 'fight' }), eu.search({ choice: 'avoid' })]);
    expect(fleet(after, 'england')).toEqual(['st-helena: e1:E1']);
  });

  it('§6.5 of two equally short ways she picks one, where an enemy lies on either', () => {
    const running = sketched({
      at: 'move',
      england: [['tasman-sea', 'e1:E0']],
      europe: [['east-indies', 'f1:F1'], idle],
      move: { runningFor: 'st-helena' },
    });
    expect(game.legalActions(running, 'england')).toEqual([
      en.move({ area: 'east-indies' }),
      en.move({ area: 'south-pacific' }),
    ]);
    expect(refused(running, en.stop())).toBe('RUNNING_FOR_PORT');
    expect(asked(play(running, en.move({ area: 'east-indies' })))).toBe('england:search europe:search');
    expect(fleet(play(running, en.move({ area: 'south-pacific' })), 'england')).toEqual(['st-helena: e1:E0']);
  });

  it('§11.A2 the areas of the run count toward a long voyage', () => {
    const start = toMove({
      options: { longVoyages: true },
      england: [['halifax', 'e1:E1']],
      europe: [['gulf-of-guinea', 'f1:F1'], idle],
    });
    const way = ['north-atlantic', 'azores', 'iberian-basin', 'canaries', 'cape-verde', 'gulf-of-guinea'];
    const seventh = play(start, [
      en.sail({ squadron: 'england-1' }),
      ...way.map((area) => en.move({ area })),
      ...avoid,
    ]);
    expect(events(play(seventh, run, { wear: [2] }), 'wearRolled')).toMatchObject([
      { rule: '11.A2', roll: { dice: [2] } },
    ]);
  });
});

describe('search', () => {
  const sail = en.sail({ squadron: 'england-1' });

  it('§6.5 a squadron that can neither stay nor pay for a border runs for the nearest port', () => {
    const start = toMove({
      england: [['st-helena', 'e1:E1']],
      europe: [
        ['gulf-of-guinea', 'f1:F1'],
        ['toulon', ''],
      ],
    });
    const state = play(start, [sail, en.move({ area: 'gulf-of-guinea' }), ...picks('avoid', 'avoid')]);
    expect(game.legalActions(state, 'england')).toEqual([en.runForPort({ port: 'st-helena' })]);
    expect(refused(state, en.runForPort({ port: 'nore' }))).toBe('NOT_NEAREST_PORT');
    expect(fleet(play(state, en.runForPort({ port: 'st-helena' })), 'england')).toEqual(['st-helena: e1:E1']);
  });
});
