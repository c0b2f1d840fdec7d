// The games in IndexedDB. Each has three keys, so that they can be listed without reading their records.
import { promisifyRequest } from 'idb-keyval';
import { nanoid } from 'nanoid';
import { isGameId } from '../games/catalogue.js';
import { fromSingleSlot, SINGLE_SLOT } from './migration.js';
import { patientStore } from './patient-store.js';
import type { Summary } from './protocol.js';
import type { Memory } from './session.js';

/** How the table was left. */
export interface Desk extends Memory {
  readonly isPaused: boolean;
}

/** A game as it is stored. */
export interface Kept {
  readonly summary: Summary;
  /** What `Match.export` wrote. */
  readonly record: string;
  /** An earlier release stored none. */
  readonly desk?: Desk | undefined;
}

const store = patientStore('keyval-store', 'keyval');

/** Does some work in one transaction, and ends when that is complete. */
function transact<Result>(mode: IDBTransactionMode, work: (games: IDBObjectStore) => Promise<Result>): Promise<Result> {
  return store(mode, async (games) => {
    const [result] = await Promise.all([work(games), promisifyRequest(games.transaction)]);
    return result;
  });
}

const summaryIn = (games: IDBObjectStore, key: string): Promise<Summary | undefined> =>
  promisifyRequest(games.get(['summary', key]));

function put(games: IDBObjectStore, { summary, record, desk }: Kept): void {
  // The record is the likelier to be refused, and then the summary must not change.
  games.put(record, ['record', summary.key]);
  games.put(desk, ['desk', summary.key]);
  games.put(summary, ['summary', summary.key]);
}

/** The summaries of all stored games. */
export const listStored = (): Promise<readonly Summary[]> =>
  transact('readonly', async (games) => {
    const all = await promisifyRequest<Summary[]>(games.getAll(IDBKeyRange.bound(['summary'], ['summary', []])));
    return all.filter((summary) => isGameId(summary?.game));
  });

/** A stored game, or `null` if there is none under that key. */
export const readStored = (key: string): Promise<Kept | null> =>
  transact('readonly', async (games) => {
    const summary = await summaryIn(games, key);
    const [record, desk] = [games.get(['record', key]), games.get(['desk', key])];
    const parts = await Promise.all([promisifyRequest<string>(record), promisifyRequest<Desk | undefined>(desk)]);
    return summary ? { summary, record: parts[0], desk: parts[1] } : null;
  });

/** Stores a game, and gives its new revision; or `null`, if the stored one is not the revision that it came from. */
export const writeStored = ({ summary, ...rest }: Kept): Promise<string | null> =>
  transact('readwrite', async (games) => {
    const stored = await summaryIn(games, summary.key);
    if (stored && stored.revision !== summary.revision) return null;
    const revision = nanoid();
    put(games, { summary: { ...summary, revision }, ...rest });
    return revision;
  });

/** Stores how the table was left, if the game is still that revision. */
export const writeDesk = ({ key, revision }: Pick<Summary, 'key' | 'revision'>, desk: Desk): Promise<void> =>
  transact('readwrite', async (games) => {
    if ((await summaryIn(games, key))?.revision === revision) games.put(desk, ['desk', key]);
  });

/** Removes a game. */
export const deleteStored = (key: string): Promise<void> =>
  transact('readwrite', async (games) => {
    for (const part of ['summary', 'record', 'desk']) games.delete([part, key]);
  });

/** The one game that version 0.1.0 stored, if it is still where that left it. */
export const readSingleSlot = (): Promise<Kept | null> =>
  transact('readonly', async (games) => {
    const slot = await promisifyRequest(games.get(SINGLE_SLOT));
    return slot ? fromSingleSlot(slot, nanoid()) : null;
  });

/** Moves that game in among the others under a key, unless another tab has just done so. */
export const moveSingleSlot = (key: string): Promise<boolean> =>
  transact('readwrite', async (games) => {
    const slot = await promisifyRequest(games.get(SINGLE_SLOT));
    if (!slot) return false;
    put(games, fromSingleSlot(slot, key));
    games.delete(SINGLE_SLOT);
    return true;
  });
