// A user's sheets, as changes to the default pack.
import { InvalidDataError, overridePack } from 'age-of-sail/core';
import { quoted } from 'age-of-sail/core/authoring';
import { spellingsIn, withBlanksFilled } from './cells.js';
import { changedFields } from './changes.js';
import { type Fields, squashed } from './data.js';
import { Findings } from './findings.js';
import type { LaidOut } from './layout.js';
import { readMatrix } from './matrix.js';
import { readSheet } from './read-sheet.js';
import { Shape } from './shape.js';
import { FIRST_SHEET, sheetsOf, UNNAMED } from './sheets.js';
import { gameIn, matchTabs, type Tab } from './tabs.js';
import { isWhole } from './whole.js';

/** What a user's sheets come to. */
export interface Imported {
  /** What `overridePack` takes. */
  readonly changes: Readonly<Fields>;
  /** The sheets and columns that were not read, in words. */
  readonly ignored: readonly string[];
}

/**
 * How the sheets differ from the default pack.
 * @throws `InvalidDataError`, with a sheet and cell as each problem's path, unless they make a good pack.
 */
export function importSheets({ engine, sheets }: LaidOut, tabs: readonly Tab[]): Imported {
  const game = gameIn(tabs) ?? engine.game;
  if (squashed(game) !== squashed(engine.game)) {
    throw new InvalidDataError({ path: FIRST_SHEET, message: `is for ${quoted(game)}, not ${quoted(engine.game)}` });
  }
  const base = engine.defaultPack;
  const shape = Shape.of(engine);
  const findings = new Findings();
  const context = { shape, findings, spellings: spellingsIn(base, shape) };
  const matched = [...matchTabs(sheetsOf(shape, sheets), tabs, findings.ignored)];
  let pack: unknown = { ...base, id: UNNAMED };
  // A grid's heads may follow from another sheet.
  for (const isGrid of [false, true]) {
    for (const [sheet, tab] of matched) {
      if (Boolean(sheet.across ?? sheet.matrix) !== isGrid) continue;
      pack = sheet.matrix ? readMatrix(sheet, sheet.matrix, tab, pack, context) : readSheet(sheet, tab, pack, context);
    }
  }
  findings.stopIfFaulty();
  const edited = withBlanksFilled(pack, shape) as Fields;
  const changes = changedFields({ ...base }, edited);
  // Changes to every part must not be taken for a whole pack.
  if (isWhole(base, changes)) changes.version = { $replace: changes.version };
  try {
    overridePack(base, changes);
  } catch (error) {
    throw error instanceof InvalidDataError ? new InvalidDataError(findings.atCells(error.problems, edited)) : error;
  }
  return { changes, ignored: findings.ignored };
}
