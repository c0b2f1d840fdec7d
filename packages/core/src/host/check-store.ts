// What the host needs of a store, as checks that run under any test runner or none.
import { sameJson } from '../data/json.js';
import { newSecret } from './secrets.js';
import type { Store, StoreWrite } from './store.js';

declare function setTimeout(callback: () => void, milliseconds: number): unknown;

const RIVALS = 12;
const [GLANCES, PAUSE] = [1000, 10];
/** Quotes, escapes and text outside Latin, in the key order that `jsonb` would change, at the size of a large game. */
const AWKWARD = JSON.stringify({ longer: `'); -- "\\ \0 \ud800 ヴィクトリー ⛵ $1`, a: 'x'.repeat(2_000_000) });

const writeOf = (revision: number, mark: unknown = revision, isOpen = false): StoreWrite => ({
  revision,
  head: JSON.stringify({ head: mark }),
  entry: JSON.stringify({ entry: mark }),
  isOpen,
});

function insist(found: unknown, wanted: unknown, what: string): void {
  if (sameJson(wanted, found)) return;
  const [one, other] = [found, wanted].map((value) => String(JSON.stringify(value)).slice(0, 200));
  throw new Error(`${what} is ${one}, and should be ${other}`);
}

async function insistStored(store: Store, id: string, writes: readonly StoreWrite[]): Promise<void> {
  const last = writes.at(-1);
  insist(await store.read(id), last ? { revision: last.revision, head: last.head } : null, 'what is read');
  const entries = writes.map(({ entry }) => entry);
  insist(await store.entries(id, 1, 1000), entries, 'the list of entries');
}

async function until(isSo: () => boolean, what: string): Promise<void> {
  for (let glance = 0; !isSo(); glance++) {
    if (glance === GLANCES) throw new Error(what);
    await new Promise<void>((resolve) => setTimeout(resolve, PAUSE));
  }
}

const CHECKS: Readonly<Record<string, (one: Store, other: Store, id: string) => Promise<void>>> = {
  'a game that was never written is not there': (one, _other, id) => insistStored(one, id, []),

  async 'a write is read back exactly, and touches no other game'(one, other, id) {
    const write = { ...writeOf(1), head: AWKWARD, entry: AWKWARD };
    insist(await one.write(id, write), true, 'the answer to a first write');
    await one.write(`${id}0`, writeOf(1));
    await insistStored(other, id, [write]);
  },

  async 'entries come in order, and only those that were asked for'(one, other, id) {
    const writes = Array.from({ length: 12 }, (_, index) => writeOf(index + 1));
    for (const write of writes) insist(await one.write(id, write), true, `the answer to write ${write.revision}`);
    await insistStored(other, id, writes);
    insist(await other.entries(id, 9, 10), [writeOf(9).entry, writeOf(10).entry], 'entries 9 to 10');
  },

  async 'a write at the wrong revision changes nothing'(one, other, id) {
    insist(await one.write(id, writeOf(2)), false, 'the answer to revision 2 of no game');
    await insistStored(other, id, []);
    const writes = [writeOf(1), writeOf(2)];
    for (const write of writes) await one.write(id, write);
    for (const revision of [1, 2, 4]) {
      insist(await other.write(id, writeOf(revision, 'wrong')), false, `the answer to revision ${revision} after 2`);
    }
    await insistStored(one, id, writes);
  },

  async 'of writes that cross, exactly one is kept, whole'(one, other, id) {
    const kept: StoreWrite[] = [];
    for (const revision of [1, 2, 3]) {
      const rivals = Array.from({ length: RIVALS }, (_, rival) => writeOf(revision, [revision, rival]));
      const answers = await Promise.all(rivals.map((write, rival) => (rival % 2 ? one : other).write(id, write)));
      kept.push(...rivals.filter((_, rival) => answers[rival]));
      insist(kept.length, revision, 'the number of writes that were accepted');
      await insistStored(one, id, kept);
    }
  },

  async 'a watcher hears of a write once it can be read, until it stops'(one, other, id) {
    let latest = 0;
    let callsAfterStop = 0;
    const stop = other.watch(id, async () => {
      const revision = (await other.read(id))?.revision ?? 0;
      latest = Math.max(latest, revision);
    });
    other.watch(id, () => callsAfterStop++)();
    for (const revision of [1, 2]) {
      await one.write(id, writeOf(revision));
      await until(() => latest === revision, `the watcher did not hear of write ${revision}`);
    }
    stop();
    insist(callsAfterStop, 0, 'the number of calls to a watcher that had stopped');
  },

  async 'a game is counted while it is open'(one, other, id) {
    const before = await other.countOpen();
    for (const [index, isOpen] of [true, true, false].entries()) {
      await one.write(id, writeOf(index + 1, index, isOpen));
      insist(await other.countOpen(), before + Number(isOpen), 'the count of open games');
    }
  },
};

/**
 * Tests a store, which nothing else may be using, and gives the names of the checks. `other` is a second connection to
 * the same data, if several servers are to share it. It leaves a few closed games behind.
 * @throws An `Error` that names the first check to fail, and what it found.
 */
export async function checkStore(store: Store, other: Store = store): Promise<readonly string[]> {
  for (const [name, check] of Object.entries(CHECKS)) {
    await check(store, other, newSecret()).catch((cause: Error) => {
      throw new Error(`The store fails the check that ${name}: ${cause.message}.`, { cause });
    });
  }
  return Object.keys(CHECKS);
}
