import type { Pack } from './schema.js';

/** The grid for weather, gunfire, fate, raids and invasions. */
export const grid: Pack['grid'] = {
  source: {
    kind: 'reconstructed',
    note: 'The top of the column times the roll, divided by 50 and rounded, which fits the example in §6.9.3.',
  },
  band: 5,
  excessStep: 10,
  rows: Array.from({ length: 30 }, (_, row) =>
    Array.from({ length: 20 }, (_, column) => Math.round(((column + 1) * (row + 1)) / 10)),
  ),
};

const seasons = (winter: number, spring: number, summer: number, autumn: number) => ({
  winter,
  spring,
  summer,
  autumn,
});

/** Weather severity. */
export const weather: Pack['weather'] = {
  source: {
    kind: 'reconstructed',
    note: 'The rulebook gives the Mediterranean winter, the hurricane season and that 6 is a storm (§6.6, §6.9.3).',
  },
  gale: 4,
  storm: 6,
  hurricane: 9,
  seasons: { atlantic: seasons(2, 0, -1, 1), mediterranean: seasons(1, 0, -1, 0), westIndies: seasons(0, 0, 0, 0) },
  hurricaneSeason: 3,
};

/** Search modifiers for weather, season and the barges. */
export const search: Pack['search'] = {
  source: { kind: 'reconstructed', note: '§14.0 names these lines of the chart. Their values are invented.' },
  weather: { squalls: -1, gale: -2, storm: -3, hurricane: -4 },
  seasons: [
    ...['western-approaches', 'biscay'].map((id) => ({ id, ...seasons(-1, 0, 1, 0) })),
    ...['capes', 'western-med', 'eastern-med'].map((id) => ({ id, ...seasons(0, 0, 1, 0) })),
  ],
  barges: 2,
};

/** The Day of Battle chart. */
export const day: Pack['day'] = {
  source: { kind: 'reconstructed', note: 'The errata give five and six rounds. The rest continues their steps.' },
  upTo: [3, 6, 9, 12, 15],
  seasons: seasons(-1, 0, 1, 0),
};

type Cell = Pack['tactics']['matrix'][number];
type Results = Pick<Cell, 'sameSail' | 'windwardFull' | 'leewardFull'>;

const always = (result: Cell['sameSail']): Results => ({ sameSail: result, windwardFull: result, leewardFull: result });
const withering: Results = { ...always('witheringFire'), windwardFull: 'admiralsChoice' };
const chase = (caught: Cell['sameSail']): Results => ({
  sameSail: 'runningBattle',
  windwardFull: caught,
  leewardFull: 'escape',
});

const row = (windward: string, cells: Readonly<Record<string, Results>>): Cell[] =>
  Object.entries(cells).map(([leeward, results]) => ({ id: `${windward}-${leeward}`, windward, leeward, ...results }));

/** The tactics markers and the Combat Tactics Matrix. */
export const tactics: Pack['tactics'] = {
  source: {
    kind: 'reconstructed',
    note: "Form Line, Admiral's Wake and General Withdrawal are from §17.6 and §18.4. Every cell is invented.",
  },
  windward: [
    { id: 'form-line', title: 'Form Line of Battle' },
    { id: 'admirals-wake', title: "Admiral's Wake" },
    { id: 'bear-down', title: 'Bear Down' },
    { id: 'general-chase', title: 'General Chase' },
  ],
  leeward: [
    { id: 'form-line', title: 'Form Line of Battle' },
    { id: 'hold-fire', title: 'Hold Fire' },
    { id: 'edge-away', title: 'Edge Away' },
    { id: 'general-withdrawal', title: 'General Withdrawal' },
  ],
  matrix: [
    ...row('form-line', {
      'form-line': always('hotAction'),
      'hold-fire': always('hotAction'),
      'edge-away': always('runningBattle'),
      'general-withdrawal': always('escape'),
    }),
    ...row('admirals-wake', {
      'form-line': always('runningBattle'),
      'hold-fire': always('runningBattle'),
      'edge-away': always('admiralsChoice'),
      'general-withdrawal': always('escape'),
    }),
    ...row('bear-down', {
      'form-line': always('breakTheLine'),
      'hold-fire': withering,
      'edge-away': always('hotAction'),
      'general-withdrawal': chase('runningBattle'),
    }),
    ...row('general-chase', {
      'form-line': always('pellMell'),
      'hold-fire': withering,
      'edge-away': always('admiralsChoice'),
      'general-withdrawal': chase('breakTheLine'),
    }),
  ],
};

const dice = (british: number, french: number, spanish: number) => ({ british, french, spanish });

/** The fate of ships and admirals. */
export const fate: Pack['fate'] = {
  source: { kind: 'reconstructed', note: 'The errata give the +3 for admirals. The rest is invented.' },
  dice: {
    victorious: dice(1, 1, 1),
    draw: dice(1, 2, 2),
    withdrew: dice(2, 2, 3),
    brokeOff: dice(2, 2, 3),
    majorityWrecked: dice(3, 4, 4),
    fled: dice(3, 4, 4),
    allWrecked: dice(5, 5, 5),
  },
  admirals: {
    unscathed: 3,
    perRound: { runningBattle: 0, breakTheLine: -1, hotAction: -1, witheringFire: 0, pellMell: -2 },
    worst: -3,
  },
};
