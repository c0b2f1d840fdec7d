import { say } from './words.js';

/** What went wrong, in words. A transaction that is aborted gives no error at all. */
export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message || error.name : String(error ?? say('noReason'));
