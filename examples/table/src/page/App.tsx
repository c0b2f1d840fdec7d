import { Loader, Notification } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { useCallback, useEffect, useState } from 'react';
import type { Preferences } from '../host/protocol.js';
import { Header } from './Header.js';
import { host, useSnapshot } from './host.js';
import { StartScreen } from './StartScreen.js';
import { Table } from './Table.js';

/** The whole page: the start screen or the table, and any message. */
export function App() {
  const snapshot = useSnapshot();
  const [screen, setScreen] = useState<'loading' | 'start' | 'table'>('loading');
  const [message, setMessage] = useState<string | null>(null);
  const [preferences, setPreferences] = useLocalStorage<Preferences>({
    key: 'age-of-sail-preferences',
    defaultValue: { pace: 'steady', autoSkip: true },
    getInitialValueInEffect: false,
  });
  const report = useCallback((failure: string) => (error: Error) => setMessage(`${failure} ${error.message}`), []);

  useEffect(() => {
    void host.prefer(preferences);
  }, [preferences]);
  useEffect(() => {
    void host
      .resume()
      .catch(report('The stored game could not be opened.'))
      .then((isResumed) => setScreen(isResumed ? 'table' : 'start'));
  }, [report]);
  useEffect(() => {
    if (snapshot?.trouble) setMessage(snapshot.trouble);
  }, [snapshot?.trouble]);

  const showTable = (warning: string | null = null): void => {
    setMessage(warning);
    setScreen('table');
  };
  const open = (file: File | null): void => {
    if (file) void host.open(file).then(showTable, report(`${file.name} could not be opened.`));
  };
  const setTableAside = (isAside: boolean): void => {
    void host.pause(isAside);
    setScreen(isAside ? 'start' : 'table');
  };

  return (
    <>
      {screen === 'start' ? (
        <StartScreen
          onStarted={showTable}
          onOpen={open}
          onReturn={snapshot ? () => setTableAside(false) : null}
          report={report}
        />
      ) : screen === 'table' && snapshot ? (
        <div className="table">
          <Header
            snapshot={snapshot}
            preferences={preferences}
            onPrefer={setPreferences}
            onOpen={open}
            onNew={() => setTableAside(true)}
          />
          <Table snapshot={snapshot} />
        </div>
      ) : (
        <Loader className="centred" color="yellow" aria-label="Loading" />
      )}
      {message && (
        <Notification
          className="message"
          color="red"
          closeButtonProps={{ 'aria-label': 'Close the message' }}
          onClose={() => setMessage(null)}
        >
          {message}
        </Notification>
      )}
    </>
  );
}
