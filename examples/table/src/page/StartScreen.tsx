import { Button, Group, Loader } from '@mantine/core';
import { type ComponentProps, useEffect, useState } from 'react';
import type { GameId } from '../games/catalogue.js';
import type { Listing, Menu } from '../host/protocol.js';
import { GameList } from './GameList.js';
import { host } from './host.js';
import { BOXES, lidOf } from './lids.js';
import { OpenButton } from './OpenButton.js';
import { SetupForm } from './SetupForm.js';

interface Props {
  readonly listing: Listing;
  /** The key of the game that was last on this tab's table. */
  readonly lastKey: string | null;
  readonly onStart: ComponentProps<typeof SetupForm>['onStart'];
  readonly onResume: (key: string) => void;
  readonly onOpen: (file: File | null) => void;
  readonly report: (failure: string) => (error: Error) => void;
}

/** The choice of a game, and then of how to play it; and the games in progress. */
export function StartScreen({ listing, lastKey, onStart, onResume, onOpen, report }: Props) {
  const [game, setGame] = useState<GameId | null>(null);
  const [menus, setMenus] = useState<Partial<Record<GameId, Menu>>>({});
  useEffect(() => {
    if (!game) return;
    const add = (menu: Menu): void => setMenus((known) => ({ ...known, [game]: menu }));
    host.menu(game).then(add, (error) => {
      setGame(null);
      report('The game could not be loaded. Reload the page to try again.')(error);
    });
  }, [game, report]);
  const menu = game && menus[game];
  const last = listing.games.find(({ key }) => key === lastKey);

  return (
    <main className="start">
      <Group justify="space-between" align="end">
        <h1>Age of Sail</h1>
        <Group gap="xs">
          {last && (
            <Button variant="default" onClick={() => onResume(last.key)}>
              Back to the game
            </Button>
          )}
          <OpenButton variant="default" onOpen={onOpen}>
            Open a saved game
          </OpenButton>
        </Group>
      </Group>
      <div className="boxes">
        {BOXES.map((id) => (
          <button type="button" key={id} className="box" aria-pressed={id === game} onClick={() => setGame(id)}>
            <svg viewBox="-11 -3.5 22 7" aria-hidden="true">
              {lidOf(id).picture}
            </svg>
            <strong>{lidOf(id).title}</strong>
            <span>{lidOf(id).blurb}</span>
          </button>
        ))}
      </div>
      {game && menu ? (
        <SetupForm key={game} game={game} menu={menu} onStart={onStart} report={report} />
      ) : (
        <p className="invitation">{game ? <Loader color="yellow" aria-label="Loading" /> : 'Choose a game.'}</p>
      )}
      <GameList listing={listing} onResume={onResume} report={report} />
    </main>
  );
}
