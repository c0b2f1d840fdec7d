import { overridePack, reconstructedParts } from 'age-of-sail/core';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../cli/games.js';
import { readCsvFiles } from './csv.js';
import { pagesOf } from './export.js';
import { importSheets } from './import.js';
import { withPack } from './whole.js';

const [fleets, duel, wars, campaign] = await Promise.all(
  ['flying-colors', 'captains-sea', 'sovereign-seas', '1805-sea-of-glory'].map((id) => GAMES[id].load()),
);

/** A sheet's headings and rows, with some cells changed: each edit is a row's head, a heading and the new text. */
function sheet(game, name, ...edits) {
  const { rows: cells } = pagesOf(game).find((page) => page.name === name);
  const rows = cells.map((row) => row.map(({ value }) => String(value ?? '')));
  for (const [head, heading, text] of edits) rows.find(([first]) => first === head)[rows[0].indexOf(heading)] = text;
  return rows;
}
function read(game, files) {
  const named = Object.entries(files).map(([name, rows]) => ({
    name: `${name}.csv`,
    bytes: Buffer.from(Array.isArray(rows) ? Papa.unparse(rows) : rows),
  }));
  return importSheets(game, readCsvFiles('pack', named));
}
const packOf = (game, files) => withPack(game.engine, read(game, files).changes).pack;

describe('a sheet as people save it', () => {
  const rows = sheet(wars, 'Ports', ['portsmouth', 'lon', '-1.25'], ['nore', 'name', 'Île, "Nore"']);
  const [header, ...body] = rows;
  const each = (change) => rows.map((row) => row.map(change));
  const commas = each((cell) => cell.replace(/(?<=\d)\.(?=\d)/, ','));
  const list = [
    { id: 'portsmouth', lon: -1.25 },
    { id: 'nore', name: 'Île, "Nore"' },
  ];

  test.each(
    Object.entries({
      clean: rows,
      'semicolons and decimal commas': Papa.unparse(commas, { delimiter: ';' }),
      'decimal commas in quotes': commas,
      tabs: Papa.unparse(rows, { delimiter: '\t' }),
      'a byte-order mark and a line that names the separator': `\uFEFFsep=;\n${Papa.unparse(rows, { delimiter: ';' })}`,
      'old Mac line ends': Papa.unparse(rows, { newline: '\r' }),
      'empty rows': rows.flatMap((row) => [[], row, ['', ' ']]),
      'a title': [['My ports; from the map, 2019'], ['name'], [], ...rows],
      'a margin': rows.map((row) => ['', ...row, '']),
      'reordered columns': rows.map((row) => row.toReversed()),
      'sorted rows': [header, ...body.toSorted()],
      'a repeated header': [...rows.slice(0, 9), header, ...rows.slice(9)],
      'a missing column': rows.map((row) => row.toSpliced(header.indexOf('rating'), 1)),
      'typeset minus signs': each((cell) => cell.replace(/^-(?=\d)/, '−')),
      'accents apart from their letters': each((cell) => cell.normalize('NFD')),
    }),
  )('%s', (_, Ports) => {
    expect(read(wars, { Ports })).toEqual({ changes: { id: 'my-copy', ports: { list } }, ignored: [] });
  });

  test('columns and sheets of his own are left out, and listed', () => {
    const Ports = rows.map((row, at) => [at === 0 ? 'Checked' : 'yes', ...row]);
    expect(read(wars, { Ports, Shopping: 'glue' })).toEqual({
      changes: { id: 'my-copy', ports: { list } },
      ignored: ['the sheet "Shopping.csv"', 'the column "Checked" at Ports.csv!A1'],
    });
  });

  test('a sheet of one column may have commas in its cells, and a hex may have lost its zero', () => {
    const text = sheet(campaign, 'Closed hexsides').join('\n').replace('0907', '907');
    expect(read(campaign, { 'book - Closed hexsides': text }).changes).toEqual({ id: 'my-copy' });
  });
});

describe('changes', () => {
  test('one cell of a chart is one change', () => {
    const name = 'Hits on large ships, hull';
    const { changes } = read(fleets, { [name]: sheet(fleets, name, ['5', '9', '3h r*']) });
    expect(changes).toEqual({ id: 'my-copy', hitsOnLargeShips: { hull: { 6: { 9: '3HR*' } } } });
  });

  test('an edited part stops counting as reconstructed, and no other does', () => {
    const left = (pack) => reconstructedParts(pack).map(({ id, path }) => id ?? path);
    const table = packOf(fleets, { Fire: sheet(fleets, 'Fire', ['3', 'hull', '2']) });
    expect(left(fleets.engine.pack).filter((part) => !left(table).includes(part))).toEqual(['pack.fire.source']);
    const ship = packOf(duel, { Ships: sheet(duel, 'Ships', ['president', 'quality', 'Crack']) });
    expect(left(duel.engine.pack).filter((part) => !left(ship).includes(part))).toEqual(['president']);
  });

  test('a rolled table takes other rows', () => {
    const { fire } = packOf(fleets, { Fire: 'Roll,out,hull,rigging\n5,,1,2\n4,x,0,0' });
    expect([fire.first, ...fire.rows]).toEqual([
      4,
      { out: true, hull: 0, rigging: 0 },
      { out: false, hull: 1, rigging: 2 },
    ]);
  });

  test('a card takes a second effect, or none', () => {
    const cells = [
      ['squall', 'effects 2 op', 'Start fire'],
      ['fresh-gust', 'effects 1 op', ''],
    ];
    const [squall, gust] = cells.map((cell) =>
      packOf(duel, { 'Bridge cards': sheet(duel, 'Bridge cards', cell) }).bridgeDeck.cards.find(
        ({ id }) => id === cell[0],
      ),
    );
    expect([squall.effects.map(({ op }) => op), gust.effects]).toEqual([['hit', 'startFire'], undefined]);
  });

  test('a deck is replaced whole', () => {
    const [header, card] = sheet(duel, 'Bridge cards');
    const mine = card.with(0, 'mine').with(header.indexOf('copies'), '10');
    const { cards } = packOf(duel, { 'Bridge cards': [header, mine, mine.with(0, 'yours')] }).bridgeDeck;
    expect(cards.map(({ id, copies }) => `${copies} ${id}`)).toEqual(['10 mine', '10 yours']);
  });

  test('a new row may be named on another sheet', () => {
    const Counters = sheet(fleets, 'Counters');
    Counters.push(Counters[1].slice(0, -2).with(0, 'my-first-rate'));
    const pack = packOf(fleets, { Counters, Ships: sheet(fleets, 'Ships', ['victory', 'counter', 'my-first-rate']) });
    expect(pack.counters.at(-1)).toMatchObject({ id: 'my-first-rate', source: { kind: 'public' } });
    expect(pack.register.ships.find(({ id }) => id === 'victory').counter).toBe('my-first-rate');
  });
});

describe('problems', () => {
  const HITS = 'Hits on large ships, hull';
  const problemsOf = (work) => {
    try {
      return work();
    } catch ({ problems }) {
      return problems.map(({ path, message }) => `${path}: ${message}`);
    }
  };

  test.each([
    [fleets, 'Ships', ['britannia', 'counter', 'britsh-100'], /^Ships.csv!D2: .*Did you mean "british-100"\?$/],
    [fleets, 'Ships', ['britannia', 'id', 'britania'], /^Ships.csv!A2: has "britania".*Did you mean "britannia"\?$/],
    [fleets, 'Ships', ['queen-charlotte', 'id', 'Britannia'], /^Ships.csv!A3: repeats the id "britannia" of .*A2$/],
    [fleets, 'Ships', ['britannia', 'name', ''], /^Ships.csv!B2: is empty$/],
    [fleets, 'Ships', ['britannia', 'name', '#NAME?'], /^Ships.csv!B2: has a formula that gives #NAME\?/],
    [fleets, 'Ships', ['id', 'counter', 'countr'], /^Ships.csv!D1: .*Did you mean "counter"\?$/],
    [fleets, 'Ships', ['id', 'counter', 'Name'], /^Ships.csv!D1: repeats the column at Ships.csv!B1$/],
    [fleets, HITS, ['0', '1', '2X'], /!C3: has "2X", which is not written as the note above the table says$/],
    [fleets, 'Fire', ['3', 'hull', '1,5'], /^Fire.csv!C3: has 1.5, but must be a whole number$/],
    [fleets, 'Fire', ['3', 'hull', '-1'], /^Fire.csv!C3: has -1, but must be at least 0$/],
    [fleets, 'Fire', ['3', 'Roll', '3-4'], /^Fire.csv!A3: must be one whole number: give each a row$/],
    [fleets, 'Scenarios', ['minorca', 'year', '1,756'], /!C2: has "1,756", which may be thousands or a decimal/],
    [fleets, 'Scenarios', ['may-28', 'id', '05/28/26'], /!A\d+: has been turned into a date/],
    [fleets, 'Pack', ['game', 'value', 'captains-sea'], /^Pack: is for "captains-sea", not "flying-colors"$/],
    [wars, 'Ships', ['england-royal-anne', 'id', 'england-royal-ann'], /^Ships.csv!A4: .* "england-royal-anne"\?$/],
    [fleets, 'Counters', ['british-100', 'id', 'britsh-100'], /^Counters.csv!A2: .*Did you mean "british-100"\?$/],
    [wars, 'Ports', ['nore', 'kind', 'fixd'], /^Ports.csv!G3: has "fixd".*Did you mean "fixed"\?$/],
    [wars, 'Ports', ['nore', 'area', 'north-see'], /^Ports.csv!E3: .*Did you mean "north-sea"\?$/],
    [wars, 'Ports', ['nore', 'owners', 'england'], /^Ports.csv!H3: has 1 item, but must have \w+( least)? 3/],
    [duel, 'Base movement', ['A', 'B', '9'], /^Base movement.csv!C2: has 1 item, but must have/],
    [campaign, 'Ships', ['gb-san-josef', 'class', 'britsh-100'], /^Ships.csv!E2: .*Did you mean "british-100"\?$/],
  ])('edit %# is told once, at its cell', (game, name, edit, message) => {
    expect(problemsOf(() => read(game, { [name]: sheet(game, name, edit) }))).toEqual([expect.stringMatching(message)]);
  });

  test.each([
    [{ Shps: 'id' }, 'Shps.csv: is not a sheet of this game. Did you mean "Ships"?'],
    [{ Fire: 'x', fire: 'y' }, 'fire.csv: is the same sheet as "Fire.csv"'],
    [{ Shopping: 'glue' }, 'has no sheet of this game'],
    [{ Fire: '' }, 'Fire.csv: has no row of headings, such as "Roll"'],
    [{ Fire: 'Roll,out,hull,rigging\n2,no,0,0\n4,yes,0,0' }, 'Fire.csv!A3: must be 3'],
    [{ Fire: 'Roll,out,hull,rigging\n2,yes,0,5,1' }, 'Fire.csv!E2: has no heading'],
    [{ Fire: 'Roll,out,hull,rigging\n2,"yes,0,0\n3,no,1,1' }, 'Fire.csv!A2: begins a row in which a quotation mark'],
    [{ Ships: Buffer.from('id,name\nhero,Héros', 'latin1') }, 'Ships.csv: is not UTF-8 text'],
    [{ Ships: sheet(fleets, 'Ships').toSpliced(1, 1) }, 'Ships.csv: has no row for "britannia"'],
  ])('file %# is refused with its cause', (files, message) => {
    expect(() => read(fleets, files)).toThrow(message);
  });

  test('a date, which a spreadsheet makes of 1/2, is not taken for a number', () => {
    const rows = sheet(fleets, 'Fire', ['3', 'hull', new Date(0)]);
    expect(() => importSheets(fleets, [{ name: 'Fire', readings: [{ rows }] }])).toThrow(
      'Fire!C3: has been turned into a date',
    );
  });

  test('in a whole pack as JSON, a problem is named by id', () => {
    const pack = structuredClone(overridePack(fleets.engine.pack, { id: 'mine' }));
    pack.register.ships[0].counter = 'britsh-100';
    expect(() => withPack(fleets.engine, pack)).toThrow(/ships\["britannia"\]\.counter: .*"british-100"\?/);
  });
});

describe("1805's tactics matrix", () => {
  const name = 'Tactics matrix';
  const { windward, leeward, matrix } = campaign.engine.pack.tactics;
  const [row, column] = [windward[1].id, leeward[2].id];
  const cellIn = (pack, across = column) =>
    pack.tactics.matrix.find((it) => it.windward === row && it.leeward === across);

  test('is a grid of one side against the other, for each state of sail', () => {
    const [header, ...body] = sheet(campaign, name);
    expect(header).toEqual(['Windward', 'Sail', ...leeward.map(({ id }) => id)]);
    expect(body.length).toBe(3 * windward.length);
    expect(body[windward.length + 1].slice(0, 2)).toEqual([row, 'windward full']);
    expect(body[windward.length + 1][4]).toBe(cellIn(campaign.engine.pack).windwardFull);
  });

  test('one cell changes alone, with the rows and columns in any order', () => {
    const [header, ...body] = sheet(campaign, name, [row, column, ' Escape ']);
    const rows = [header, ...body.toReversed()].map((cells) => cells.toReversed());
    const { id } = cellIn(campaign.engine.pack);
    expect(read(campaign, { [name]: rows }).changes.tactics).toEqual({ matrix: [{ id, sameSail: 'escape' }] });
  });

  test('a tactic that is added to its list takes a new column', () => {
    const tactics = [...sheet(campaign, 'Leeward tactics'), ['heave-to', 'Heave To']];
    const rows = sheet(campaign, name).map((cells, at) => [...cells, at === 0 ? 'Heave to' : 'escape']);
    const pack = packOf(campaign, { 'Leeward tactics': tactics, [name]: rows });
    expect(pack.tactics.matrix.length).toBe(matrix.length + windward.length);
    expect(cellIn(pack, 'heave-to').leewardFull).toBe('escape');
  });

  test.each([
    [[row, column, 'escap'], /^Tactics matrix\S*!E3: .*Did you mean "escape"/],
    [[row, column, ''], /^Tactics matrix\S*!E3: /],
    [[row, 'Windward', `${row}x`], new RegExp(`!A3: .*Did you mean "${row}"`)],
    [[row, 'Sail', 'windward full'], /!A7: repeats the row at .*A3/],
  ])('the slip %j names its cell', (edit, message) => {
    expect(() => read(campaign, { [name]: sheet(campaign, name, edit) })).toThrow(message);
  });
});
