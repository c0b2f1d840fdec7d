// Puts what one of a user's sheets says into a pack.
import { nearestWord, quoted } from 'age-of-sail/core/authoring';
import { BadCell, readCell, type Spellings } from './cells.js';
import { acrossPath, columnFinder, columnsOf } from './columns.js';
import { hasFields, idsIn, isUnder, type Path, squashed, valueAt, withValue } from './data.js';
import type { Findings } from './findings.js';
import { type Line, type Table, tableOn } from './header.js';
import type { Shape } from './shape.js';
import { firstHeadPath, type Sheet } from './sheets.js';
import { cellName, type Tab } from './tabs.js';

/** What every sheet of a file is read with. */
export interface Context {
  readonly shape: Shape;
  readonly spellings: Spellings;
  readonly findings: Findings;
}

interface Job extends Context, Table {
  readonly sheet: Sheet;
  readonly tab: Tab;
}

const OWN_SOURCE = { kind: 'public', note: 'Entered by the owner of this pack.' };

/** A row's values, with the old ones in each field that has no column. */
function withOldFields(given: unknown, old: unknown, columns: readonly Path[]): unknown {
  if (!hasFields(old) || !hasFields(given) || columns.some((path) => path.length === 0)) return given;
  const kept = Object.entries(old).map(([key, field]) => {
    const under = columns.filter(([first]) => first === key).map((path) => path.slice(1));
    return [key, under.length > 0 ? withOldFields(given[key], field, under) : field];
  });
  return { ...given, ...Object.fromEntries(kept.filter(([, field]) => field !== undefined)) };
}

function readRow({ tab, columns, shape, spellings, findings }: Job, line: Line, row: Path): unknown {
  let value: unknown;
  for (const { at, path } of columns) {
    try {
      const given = readCell(line.cells[at], shape.at([...row, ...path]), spellings);
      if (given !== undefined) value = withValue(value, path, given);
    } catch (error) {
      if (!(error instanceof BadCell)) throw error;
      findings.report(cellName(tab, line.at, at), error.message);
    }
  }
  return value;
}

/** Finishes a row once its place in the pack is known. */
function settle(job: Job, line: Line, row: Path, given: unknown, old: unknown): unknown {
  const { sheet, tab, columns, shape, findings } = job;
  for (const { at, path } of columns) findings.place([...row, ...path], cellName(tab, line.at, at));
  let value = withOldFields(
    given,
    old,
    columns.map(({ path }) => path),
  );
  const spread = acrossPath(sheet);
  if (spread) {
    const [typed, before] = [valueAt(value, spread), valueAt(old, spread)];
    const length = Math.max(shape.at([...row, ...spread]).lengths[0], Array.isArray(typed) ? typed.length : 0);
    const hasColumn = (at: number): boolean => columns.some(({ path }) => isUnder(path, [...spread, at]));
    value = withValue(
      value,
      spread,
      Array.from({ length }, (_, at) => valueAt(hasColumn(at) ? typed : before, [at])),
    );
  }
  const source = shape.at([...row, 'source']);
  if (!hasFields(value) || source.keys.length === 0 || (source.isOptional && !value.source)) return value;
  return { ...value, source: { ...OWN_SOURCE, ...(hasFields(value.source) ? value.source : {}) } };
}

function readFixedRows(job: Job, pack: unknown): unknown {
  const { sheet, tab, heads, lines, findings } = job;
  const rows = new Map(sheet.rows?.map((row) => [squashed(row.head), row]));
  const seen = new Map<unknown, string>();
  let read = pack;
  for (const line of lines) {
    const [head, cell] = [String(line.cells[heads] ?? '').trim(), cellName(tab, line.at, heads)];
    const row =
      rows.get(squashed(head)) ?? sheet.rows?.find(({ path }) => squashed(head) === `${path.at(-1)}` && !sheet.heads);
    if (!row) {
      const meant = nearestWord(head, sheet.rows?.map((it) => String(it.head)) ?? []);
      findings.report(
        cell,
        `has ${quoted(head)}, which is not a row of this sheet${meant ? `. Did you mean ${quoted(meant)}?` : ''}`,
      );
    } else if (seen.has(row)) findings.report(cell, `repeats the row at ${seen.get(row)}`);
    // The game has been read already, and is no part of a pack.
    else if (row.path[0] !== 'game') {
      read = withValue(
        read,
        row.path,
        settle(job, line, row.path, readRow(job, line, row.path), valueAt(pack, row.path)),
      );
    }
    seen.set(row, cell);
  }
  return read;
}

function readNumberedRows(job: Job, pack: unknown): unknown {
  const { sheet, tab, heads, findings } = job;
  const numberOf = ({ cells }: Line): number => Number(/^[+-]?\d+$/.exec(squashed(cells[heads]))?.[0]);
  const nameless = job.lines.filter((line) => Number.isNaN(numberOf(line)));
  for (const { at } of nameless) findings.report(cellName(tab, at, heads), 'must be one whole number: give each a row');
  if (nameless.length > 0) return pack;
  const lines = job.lines.toSorted((a, b) => numberOf(a) - numberOf(b));
  const firstAt = firstHeadPath(sheet);
  const first = firstAt && lines[0] ? numberOf(lines[0]) : Number(sheet.heads);
  const stray = lines.findIndex((line, at) => numberOf(line) !== first + at);
  if (lines[stray]) {
    findings.report(cellName(tab, lines[stray].at, heads), `must be ${first + stray}: the rows count up by one`);
  }
  const list = lines.map((line, at) => {
    const row = [...sheet.path, at];
    return settle(job, line, row, readRow(job, line, row), valueAt(pack, row));
  });
  if (!firstAt || !lines[0]) return withValue(pack, sheet.path, list);
  findings.place(firstAt, cellName(tab, lines[0].at, heads));
  return withValue(withValue(pack, sheet.path, list), firstAt, first);
}

const nameOf = (entry: unknown): unknown => valueAt(entry, ['name']) ?? valueAt(entry, ['title']);

function readList(job: Job, pack: unknown): unknown {
  const { sheet, tab, columns, findings } = job;
  const before = valueAt(pack, sheet.path);
  const oldIds = idsIn(before);
  const places = new Map<unknown, number>(oldIds?.map((id, at) => [id, at]));
  const idColumn = columns.find(({ path }) => path[0] === 'id')?.at;
  if (oldIds && idColumn === undefined) {
    findings.report(tab.name, 'has no column "id"');
    return pack;
  }
  const rows = job.lines.map((line) => {
    const given = readRow(job, line, [...sheet.path, 0]);
    return { line, given, id: valueAt(given, ['id']) };
  });
  if (oldIds) {
    const cells = new Map<string, string>();
    for (const { line, id } of rows) {
      const cell = cellName(tab, line.at, idColumn ?? 0);
      if (typeof id !== 'string') findings.report(cell, 'is empty, but every row needs an id');
      // Without `isSortable`, an id may stand for several copies of a piece: the game's own check knows.
      else if (sheet.isSortable && cells.has(id))
        findings.report(cell, `repeats the id ${quoted(id)} of ${cells.get(id)}`);
      else cells.set(id, cell);
    }
    const added = new Map([...cells].filter(([id]) => !places.has(id)));
    const gone = oldIds.filter((id) => !cells.has(id));
    findings.turnovers.push({ tab: tab.name, gone, added });
    // Where nothing else names a piece, a slip in her id would pass for one piece taken out and another put in.
    for (const { id, given } of rows) {
      const cell = added.get(String(id));
      if (!cell || nameOf(given) === undefined) continue;
      const namesakes = gone.filter((old) => nameOf(valueAt(before, [places.get(old) ?? -1])) === nameOf(given));
      const meant = nearestWord(String(id), namesakes);
      if (meant) findings.report(cell, `has ${quoted(id)}, which is not in the pack. Did you mean ${quoted(meant)}?`);
    }
    if (sheet.isSortable) rows.sort((a, b) => (places.get(a.id) ?? places.size) - (places.get(b.id) ?? places.size));
  }
  const isSameLength = valueAt(before, ['length']) === rows.length;
  const list = rows.map(({ line, given, id }, at) => {
    const old = valueAt(before, [(oldIds ? places.get(id) : isSameLength ? at : undefined) ?? -1]);
    return settle(job, line, [...sheet.path, at], given, old);
  });
  if (list.length === 0) findings.place(sheet.path, tab.name);
  return withValue(pack, sheet.path, list);
}

/** The pack with what a tab says in place of what it had. */
export function readSheet(sheet: Sheet, tab: Tab, pack: unknown, context: Context): unknown {
  const { shape, findings } = context;
  const rows = sheet.rows?.map(({ path }) => valueAt(pack, path)) ?? valueAt(pack, sheet.path);
  const expected = columnsOf(sheet, shape, pack, Array.isArray(rows) ? rows : []);
  const table = tableOn(tab, sheet, expected, columnFinder(sheet, shape, pack), findings);
  if (!table) return pack;
  const job = { ...context, ...table, sheet, tab };
  if (sheet.rows) return readFixedRows(job, pack);
  const most = shape.at(sheet.path).lengths[1];
  const extra = table.lines[most];
  if (!extra) return sheet.down ? readNumberedRows(job, pack) : readList(job, pack);
  findings.report(cellName(tab, extra.at, 0), `is a row too many: this sheet may have ${most}`);
  return pack;
}
