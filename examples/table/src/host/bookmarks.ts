// The links that this browser has opened. The games are on the server, so a browser that stores nothing loses only the list.
import { del, get, type UseStore, update, values } from 'idb-keyval';
import { patientStore } from './patient-store.js';
import type { Bookmark } from './protocol.js';

const store = patientStore('age-of-sail-links', 'links');

async function ifStored<Result>(work: (store: UseStore) => Promise<Result>): Promise<Result | undefined> {
  try {
    return await work(store);
  } catch {
    return undefined;
  }
}

/** The bookmark of a link. */
export const bookmarkOf = (key: string): Promise<Bookmark | undefined> => ifStored((links) => get(key, links));

/** They all, the latest first. */
export async function bookmarks(): Promise<readonly Bookmark[]> {
  const all = (await ifStored((links) => values<Bookmark>(links))) ?? [];
  return all.sort((a, b) => b.playedAt - a.playedAt);
}

/** Stores one. It keeps any invitations that another tab stored. */
export const keepBookmark = (bookmark: Bookmark): Promise<void> =>
  ifStored((links) =>
    update<Bookmark>(
      bookmark.key,
      (old) => ({ ...bookmark, invitations: old?.invitations ?? bookmark.invitations }),
      links,
    ),
  );

/** Forgets one. */
export const dropBookmark = (key: string): Promise<void> => ifStored((links) => del(key, links));
