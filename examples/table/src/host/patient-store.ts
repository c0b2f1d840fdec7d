import { createStore, type UseStore } from 'idb-keyval';
import { say } from './words.js';

/** How long a database may take to open, in milliseconds. */
const PATIENCE = 4000;

/** A store in IndexedDB whose calls fail if its database does not open. Some browsers never answer. */
export function patientStore(database: string, name: string): UseStore {
  const store = createStore(database, name);
  let deadline: Promise<never> | undefined;
  let opening: Promise<unknown> | undefined;
  return async (mode, work) => {
    opening ??= store('readonly', () => {}).catch(() => {});
    deadline ??= new Promise((_, reject) => setTimeout(reject, PATIENCE, new Error(say('noDatabase'))));
    await Promise.race([opening, deadline]);
    return store(mode, work);
  };
}
