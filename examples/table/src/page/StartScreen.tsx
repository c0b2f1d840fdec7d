import { Button, Group, Loader } from '@mantine/core';
import { useEffect, useState } from 'react';
import { CATALOGUE, type GameId, isGameId } from '../games/catalogue.js';
import type { Menu } from '../host/protocol.js';
import { Emblem } from './Emblem.js';
import { host } from './host.js';
import { OpenButton } from './OpenButton.js';
import { SetupForm } from './SetupForm.js';

interface Props {
  readonly onStarted: () => void;
  readonly onOpen: (file: File | null) => void;
  /** Goes back to the game in progress, if there is one. */
  readonly onReturn: (() => void) | null;
  readonly report: (failure: string) => (error: Error) => void;
}

/** The choice of a game, and then of how to play it. */
export function StartScreen({ onStarted, onOpen, onReturn, report }: Props) {
  const [game, setGame] = useState<GameId | null>(null);
  const [menus, setMenus] = useState<Partial<Record<GameId, Menu>>>({});
  useEffect(() => {
    if (!game) return;
    const add = (menu: Menu): void => setMenus((known) => ({ ...known, [game]: menu }));
    host.menu(game).then(add, report('The game could not be loaded.'));
  }, [game, report]);
  const menu = game && menus[game];

  return (
    <main className="start">
      <Group justify="space-between" align="end">
        <h1>Age of Sail</h1>
        <Group gap="xs">
          {onReturn && (
            <Button variant="default" onClick={onReturn}>
              Back to the game
            </Button>
          )}
          <OpenButton variant="default" onOpen={onOpen}>
            Open a saved game
          </OpenButton>
        </Group>
      </Group>
      <div className="boxes">
        {Object.keys(CATALOGUE)
          .filter(isGameId)
          .map((id) => (
            <button type="button" key={id} className="box" aria-pressed={id === game} onClick={() => setGame(id)}>
              <Emblem game={id} />
              <strong>{CATALOGUE[id].title}</strong>
              <span>{CATALOGUE[id].blurb}</span>
            </button>
          ))}
      </div>
      {game && menu ? (
        <SetupForm key={game} game={game} menu={menu} replaces={!!onReturn} onStarted={onStarted} report={report} />
      ) : (
        <p className="invitation">{game ? <Loader color="yellow" aria-label="Loading" /> : 'Choose a game.'}</p>
      )}
    </main>
  );
}
