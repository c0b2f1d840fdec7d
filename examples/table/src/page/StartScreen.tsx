import { Button, Group, Loader } from '@mantine/core';
import { type ComponentProps, useEffect, useState } from 'react';
import type { GameId } from '../games/catalogue.js';
import type { Bookmark, Listing, Menu } from '../host/protocol.js';
import { language } from '../words/language.js';
import { GameList } from './GameList.js';
import { host } from './host.js';
import { LanguageSelect, type Preferring } from './LanguageSelect.js';
import { LinkList } from './LinkList.js';
import { BOXES, lidOf } from './lids.js';
import { OpenButton } from './OpenButton.js';
import { SetupForm } from './SetupForm.js';
import { say } from './words.js';

interface Props extends Preferring {
  readonly listing: Listing;
  readonly bookmarks: readonly Bookmark[];
  /** The key of the game that was last on this tab's table. */
  readonly lastKey: string | null;
  readonly onStart: ComponentProps<typeof SetupForm>['onStart'];
  readonly onInvite: ComponentProps<typeof SetupForm>['onInvite'];
  readonly onResume: (key: string) => void;
  readonly onOpen: (file: File | null) => void;
  readonly onFileRead: () => void;
  readonly report: (failure: string) => (error: Error) => void;
}

/** The choice of a game, and then of how to play it; and the games in progress. */
export function StartScreen({
  listing,
  bookmarks,
  lastKey,
  onStart,
  onInvite,
  onResume,
  onOpen,
  onFileRead,
  report,
  ...preferring
}: Props) {
  const [game, setGame] = useState<GameId | null>(null);
  const [menus, setMenus] = useState<Partial<Record<GameId, Menu>>>({});
  useEffect(() => {
    if (!game) return;
    const add = (menu: Menu): void => setMenus((known) => ({ ...known, [game]: menu }));
    host.menu(game).then(add, (error) => {
      setGame(null);
      report(say('loadFailed'))(error);
    });
  }, [game, report]);
  const menu = game && menus[game];
  const last = [...listing.games, ...bookmarks].find(({ key }) => key === lastKey);

  return (
    <main className="start">
      <Group justify="space-between" align="end">
        <h1>Age of Sail</h1>
        <Group gap="xs">
          {last && (
            <Button variant="default" onClick={() => onResume(last.key)}>
              {say('backToGame')}
            </Button>
          )}
          <OpenButton variant="default" onOpen={onOpen}>
            {say('openSaved')}
          </OpenButton>
          <LanguageSelect size="sm" {...preferring} />
        </Group>
      </Group>
      <div className="boxes">
        {BOXES.map((id) => (
          <button type="button" key={id} className="box" aria-pressed={id === game} onClick={() => setGame(id)}>
            <svg viewBox="-11 -3.5 22 7" aria-hidden="true">
              {lidOf(id).picture}
            </svg>
            <strong>{lidOf(id).title}</strong>
            <span>{lidOf(id).blurb[language()]}</span>
          </button>
        ))}
      </div>
      {game && menu ? (
        <SetupForm
          key={game}
          game={game}
          menu={menu}
          onStart={onStart}
          onInvite={onInvite}
          onFileRead={onFileRead}
          report={report}
        />
      ) : (
        <p className="invitation">{game ? <Loader color="yellow" aria-label={say('loading')} /> : say('chooseGame')}</p>
      )}
      <LinkList bookmarks={bookmarks} onResume={onResume} />
      <GameList listing={listing} onResume={onResume} report={report} />
    </main>
  );
}
