// Pages as an .xlsx file.
import writeXlsxFile, { type CellObject, type Row } from 'write-excel-file/universal';
import type { Page, PageCell } from './export.js';

const RULED: CellObject = { borderStyle: 'thin', borderColor: '#C8C8C8', alignVertical: 'center' };
const STYLES: Readonly<Record<PageCell['role'], CellObject>> = {
  head: { ...RULED, fontWeight: 'bold', backgroundColor: '#DCE6F1', wrap: true },
  hint: { textColor: '#666666', fontStyle: 'italic' },
  value: RULED,
  reconstructed: { ...RULED, backgroundColor: '#FFF2CC' },
};
/** Widths are in characters, and heights in points. */
const [NARROWEST, WIDEST, NOTE_WIDTH, LINE_HEIGHT] = [7, 48, 110, 15];
/** Empty rows under a list, formatted so that what is typed there stays text. */
const SPARE_ROWS = 10;

function cellOf({ value, role, isText }: PageCell, isNarrow: boolean): CellObject {
  const style = { ...STYLES[role], align: isNarrow ? 'center' : 'left' } as const;
  if (typeof value === 'number') return { ...style, value, type: Number };
  return { ...style, value: value ?? undefined, type: String, format: isText ? '@' : undefined };
}

function widthOf(cells: readonly (PageCell | undefined)[]): number {
  const [heading, ...values] = cells.map((cell) => String(cell?.value ?? ''));
  const words = heading?.split(' ') ?? [];
  // A long heading wraps onto three lines.
  const longest = Math.max((heading?.length ?? 0) / 2.5, ...[...words, ...values].map(({ length }) => length));
  return Math.min(WIDEST, Math.max(NARROWEST, Math.ceil(longest) + 3));
}

function sheetOf({ name, notes, rows, canGrow }: Page) {
  const [headings = [], ...body] = rows;
  const widths = headings.map((_, at) => widthOf(rows.map((row) => row[at])));
  let [span, room] = [0, 0];
  while (room < NOTE_WIDTH) room += widths[span++] ?? NARROWEST + 2;
  const across = (cell: CellObject): Row => [
    { ...cell, type: String, columnSpan: span },
    ...Array(span - 1).fill(null),
  ];
  const note = (value: string): Row =>
    across({
      value,
      wrap: true,
      alignVertical: 'top',
      textColor: '#444444',
      height: LINE_HEIGHT * Math.ceil(value.length / room) + 2,
    });
  const spare = (body[0] ?? []).map((cell): PageCell => ({ ...cell, value: null, role: 'value' }));
  const table = [...rows, ...Array.from({ length: canGrow ? SPARE_ROWS : 0 }, () => spare)];
  const top = [
    across({ value: name, fontWeight: 'bold', fontSize: 14, height: 22 }),
    ...notes.map(note),
    [{ height: 6 }],
  ];
  return {
    sheet: name,
    data: [...top, ...table.map((row) => row.map((cell, at) => cellOf(cell, (widths[at] ?? 0) <= 12)))],
    columns: Array.from({ length: Math.max(span, widths.length) }, (_, at) => ({ width: widths[at] ?? NARROWEST + 2 })),
    stickyRowsCount: body.length > 25 ? top.length + 1 : undefined,
    stickyColumnsCount: span < widths.length ? 1 : undefined,
    orientation: 'landscape' as const,
    showGridLines: false,
  };
}

/** A workbook with a sheet for each page. No cell is a formula, whatever it begins with. */
export async function writeWorkbook(pages: readonly Page[]): Promise<Uint8Array> {
  const blob = await writeXlsxFile(pages.map(sheetOf), { fontFamily: 'Calibri', fontSize: 11 }).toBlob();
  return new Uint8Array(await blob.arrayBuffer());
}
