// A tab's address names its game, so that each tab comes back to its own after a reload.

/** The key of the game that the address names. */
export const keyInAddress = (): string | null => location.hash.slice(1) || null;

/** Names a game in the address, or none. */
export function setAddress(key: string | null): void {
  history.replaceState(null, '', key ? `#${key}` : location.pathname + location.search);
}
