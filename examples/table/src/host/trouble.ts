/** What went wrong, in words. A transaction that is aborted gives no error at all. */
export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message || error.name : String(error ?? 'The browser gave no reason.');
