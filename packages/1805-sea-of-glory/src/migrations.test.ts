import { expect, test } from 'vitest';
import { createGame, loadGame } from './index.js';
import { atSea } from './model/places.js';
import { Table, table, wind } from './testing/shortcuts.js';
import { inshore, loose } from './testing/sketch.js';

const one = { ships: 1 };

/** Opens a position as format 1 stored it, with its own top frame. */
function reopened({ state }: Table, top: object): Table {
  const { searched: _searched, ...activation } = state.activation ?? {};
  const { raiders: _raiders, ...rest } = state;
  const old = {
    ...rest,
    agenda: state.agenda.with(-1, top),
    directives: { ...state.directives, passedOver: true },
    activation: state.activation && { ...activation, fought: ['channel'] },
  };
  return new Table(loadGame(JSON.stringify({ format: 1, game: '1805-sea-of-glory', state: old })));
}

test('a format-1 list of searches, with one entry for a patrol zone, opens with each position, fought or not', () => {
  const blocks = {
    channel: [inshore('cadiz'), one],
    irish: [loose('cadiz'), one],
    cape: [atSea('0410'), one],
    brest: [loose('cadiz'), one],
    toulon: [atSea('0410'), one],
  };
  const at = reopened(wind('westerlies', 'british', { blocks }).act('done'), {
    kind: 'sweep',
    places: [atSea('0410'), inshore('cadiz')],
  });
  expect(at.offers('searchNext').map(({ place }) => place)).toEqual([atSea('0410'), inshore('cadiz'), loose('cadiz')]);
});

test('a block that had made its attempt in format 1 makes no other that turn', () => {
  const ashore = table({ blocks: { transport: [inshore('malta'), one] } }).roll({ chit: ['initiative-1'] });
  const at = reopened(ashore, { kind: 'raids', side: 'allied', tried: ['block transport'] });
  expect(['raid', 'invade'].map((type) => at.refusal(type, { block: 'transport' }))).toEqual([
    'ALREADY_TRIED',
    'ALREADY_TRIED',
  ]);
});

test('a format-1 game lists as gone the admirals who had arrived and are nowhere to be found', () => {
  const state = createGame({ scenario: 'trafalgar', seed: 'gone' });
  const { gone: _gone, ...flag } = state.flag;
  const allied = state.blocks.allied.map((block) => ({ ...block, admirals: ['villeneuve'] }));
  const old = { ...state, flag, blocks: { ...state.blocks, allied } };
  expect(loadGame(JSON.stringify({ format: 1, game: state.game, state: old })).flag.gone).toEqual(['gravina']);
});
