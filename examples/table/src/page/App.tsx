import { Loader, Notification } from '@mantine/core';
import { useDocumentVisibility, useWindowEvent } from '@mantine/hooks';
import { useCallback, useEffect, useState } from 'react';
import { messageOf } from '../host/trouble.js';
import { failureToOpen, keyInAddress, setAddress } from './address.js';
import { Breakdown } from './Breakdown.js';
import { Header } from './Header.js';
import { host, useHost } from './host.js';
import { usePreferences } from './preferences.js';
import { StartScreen } from './StartScreen.js';
import { Table } from './Table.js';

/** The whole page: the start screen or the table, and any message. */
export function App() {
  const [preferences, setPreferences] = usePreferences();
  const [{ snapshot, listing, bookmarks = [], notice, hasBegun, failure, isSilent }, tell] = useHost(keyInAddress());
  const [lastKey, setLastKey] = useState<string | null>(null);
  const report = useCallback(
    (failed: string) => (error: unknown) => tell({ notice: `${failed} ${messageOf(error)}` }),
    [tell],
  );

  const key = snapshot === null ? null : snapshot?.key;
  useEffect(() => {
    if (key !== undefined) setAddress(key);
    if (!key) return;
    setLastKey(key);
    // Otherwise a browser that is short of space may clear its games away.
    navigator.storage?.persist?.().catch(() => {});
  }, [key]);
  const visibility = useDocumentVisibility();
  useEffect(() => void host.attend(visibility === 'visible'), [visibility]);
  const storeFailure = listing?.failure;
  const unstored = listing?.unstored ?? [];
  const isUnstored = !!key && unstored.includes(key);
  useEffect(() => {
    if (!storeFailure) return;
    const what = isUnstored ? 'this game, so save it' : 'games, so save yours';
    report(`This browser does not store ${what} to a file before you close the page.`)(storeFailure);
  }, [storeFailure, isUnstored, report]);

  /** Waits for another game to come onto the table. */
  const sit = (sitting: Promise<void>, failed: string): Promise<void> => {
    tell({ notice: null });
    return sitting.catch(report(failed));
  };
  const resume = (wanted: string): void => void sit(host.resume(wanted), failureToOpen(wanted));
  const open = (file: File | null): void => {
    if (file) void sit(host.open(file), `${file.name} could not be opened.`);
  };
  useWindowEvent('focus', () => void host.refresh());
  useWindowEvent('hashchange', () => {
    const wanted = keyInAddress();
    if (wanted) resume(wanted);
    else void host.leave();
  });
  useWindowEvent('beforeunload', (event) => unstored.length > 0 && event.preventDefault());
  useWindowEvent('unhandledrejection', ({ reason }) => report('Something went wrong.')(reason));

  return (
    <>
      {snapshot ? (
        <div className="table" key={snapshot.key}>
          <Header
            snapshot={snapshot}
            isUnstored={isUnstored}
            preferences={preferences}
            onPrefer={setPreferences}
            onOpen={open}
          />
          <Table snapshot={snapshot} />
        </div>
      ) : hasBegun && listing ? (
        <StartScreen
          listing={listing}
          bookmarks={bookmarks}
          lastKey={lastKey}
          onInvite={(...choices) => sit(host.invite(...choices), 'The game could not be made.')}
          onStart={(...choices) => sit(host.start(...choices), 'The game could not be started.')}
          onResume={resume}
          onOpen={open}
          report={report}
        />
      ) : failure || isSilent ? (
        <Breakdown cause={failure ?? 'It is taking too long to load.'} />
      ) : (
        <Loader className="centred" color="yellow" aria-label="Loading" />
      )}
      {isSilent && hasBegun && (
        <Notification className="message" color="red" withCloseButton={false}>
          The table has stopped answering. If it stays so, reload the page.
        </Notification>
      )}
      {notice && !isSilent && (
        <Notification
          className="message"
          color="red"
          closeButtonProps={{ 'aria-label': 'Close the message' }}
          onClose={() => tell({ notice: null })}
        >
          {notice}
        </Notification>
      )}
    </>
  );
}
