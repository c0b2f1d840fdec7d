import { Loader, Notification } from '@mantine/core';
import { useDocumentVisibility, useWindowEvent } from '@mantine/hooks';
import { useCallback, useEffect, useState } from 'react';
import type { Seating } from '../host/protocol.js';
import { messageOf } from '../host/trouble.js';
import { speak } from '../words/language.js';
import { failureToOpen, keyInAddress, setAddress } from './address.js';
import { Breakdown } from './Breakdown.js';
import { Header } from './Header.js';
import { host, useHost } from './host.js';
import { usePreferences } from './preferences.js';
import { SeatingDialog } from './Sides.js';
import { StartScreen } from './StartScreen.js';
import { Table } from './Table.js';
import { say } from './words.js';

/** The whole page: the start screen or the table, and any message. */
export function App() {
  const [preferences, setPreferences] = usePreferences();
  const { language } = preferences;
  speak(language);
  useEffect(() => void document.documentElement.setAttribute('lang', language), [language]);
  const [{ snapshot, listing, bookmarks = [], notice, hasBegun, failure, isSilent }, tell] = useHost(keyInAddress());
  const [lastKey, setLastKey] = useState<string | null>(null);
  /** A file that does not say who plays. */
  const [unseated, setUnseated] = useState<{ file: File; seats: readonly string[] } | null>(null);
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
    report(say('storesNothing', { isThis: isUnstored }))(storeFailure);
  }, [storeFailure, isUnstored, report]);

  /** Waits for another game to come onto the table. */
  const sit = (sitting: Promise<void>, failed: string): Promise<void> => {
    tell({ notice: null });
    return sitting.catch(report(failed));
  };
  const resume = (wanted: string): void => void sit(host.resume(wanted), failureToOpen(wanted));
  const open = (file: File | null, seating?: Seating): void => {
    if (!file) return;
    const opening = host.open(file, seating).then((seats) => setUnseated(seats && { file, seats }));
    void sit(opening, say('fileFailed', { name: file.name }));
  };
  useWindowEvent('focus', () => void host.refresh());
  useWindowEvent('hashchange', () => {
    const wanted = keyInAddress();
    if (wanted) resume(wanted);
    else void host.leave();
  });
  useWindowEvent('beforeunload', (event) => unstored.length > 0 && event.preventDefault());
  useWindowEvent('unhandledrejection', ({ reason }) => report(say('wentWrong'))(reason));

  return (
    <>
      {snapshot ? (
        <div className="table" key={`${snapshot.key} ${language}`}>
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
          key={language}
          preferences={preferences}
          onPrefer={setPreferences}
          onFileRead={() => tell({ notice: null })}
          listing={listing}
          bookmarks={bookmarks}
          lastKey={lastKey}
          onInvite={(...choices) => sit(host.invite(...choices), say('makeFailed'))}
          onStart={(...choices) => sit(host.start(...choices), say('startFailed'))}
          onResume={resume}
          onOpen={open}
          report={report}
        />
      ) : failure || isSilent ? (
        <Breakdown cause={failure ?? say('tooSlow')} />
      ) : (
        <Loader className="centred" color="yellow" aria-label={say('loading')} />
      )}
      {unseated && (
        <SeatingDialog
          seats={unseated.seats}
          onChoose={(seating) => open(unseated.file, seating)}
          onClose={() => setUnseated(null)}
        />
      )}
      {isSilent && hasBegun && (
        <Notification className="message" color="red" withCloseButton={false}>
          {say('silent')}
        </Notification>
      )}
      {notice && !isSilent && (
        <Notification
          className="message"
          color="red"
          closeButtonProps={{ 'aria-label': say('closeMessage') }}
          onClose={() => tell({ notice: null })}
        >
          {notice}
        </Notification>
      )}
    </>
  );
}
