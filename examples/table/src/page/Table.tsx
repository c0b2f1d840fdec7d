import { Button, Loader, Menu } from '@mantine/core';
import { must } from 'age-of-sail/core/authoring';
import {
  type ComponentType,
  lazy,
  Suspense,
  useCallback,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { layPack } from '../board/pack.js';
import { actionsOf, type BoardProps, type Play, type Point } from '../board/play.js';
import type { Offer, Snapshot } from '../host/protocol.js';
import { Wording } from './Answers.js';
import { Away } from './Away.js';
import { BoardGuard } from './BoardGuard.js';
import { Confirmation } from './Confirmation.js';
import { ForecastCard } from './ForecastCard.js';
import { History } from './History.js';
import { host } from './host.js';
import { Log } from './Log.js';
import { Question } from './Question.js';
import { Score } from './Score.js';
import { seatInWords } from './seats.js';
import { say } from './table-words.js';
import { say as sayOnPage } from './words.js';

// A snapshot's `game` says which board its view and offers are for.
const BOARDS = Object.fromEntries(
  Object.entries(import.meta.glob<{ default: ComponentType<BoardProps> }>('../games/*/Board.tsx')).map(
    ([path, load]) => [path, lazy(load)],
  ),
);

function Cover({ name, ticket }: { readonly name: string; readonly ticket: string }) {
  const cover = useRef<HTMLDivElement>(null);
  // The button is one Tab away. If it had the keyboard, the last player's Enter could lift the cover.
  useEffect(() => cover.current?.focus(), []);
  return (
    <div className="cover" tabIndex={-1} ref={cover}>
      <p>{say('handTo')}</p>
      <h2>{name}</h2>
      <Button size="md" color="yellow.7" c="black" onClick={() => void host.uncover(ticket)}>
        {say('showMySide')}
      </Button>
    </div>
  );
}

/** A phone shows one of these at a time. A larger screen always has the first two, and one of the others. */
const PANES = ['answers', 'displays', 'log', 'score'] as const;

/** State that lapses with the snapshot that it was set under. */
function useWhileShown<Value>(ticket: string): readonly [Value | null, (value: Value | null) => void] {
  const [held, hold] = useState<{ ticket: string; value: Value | null } | null>(null);
  return [held?.ticket === ticket ? held.value : null, useCallback((value) => hold({ ticket, value }), [ticket])];
}

/** The board, the question and the log. */
export function Table({ snapshot }: { readonly snapshot: Snapshot }) {
  const { game, view, offers, ticket, coverFor, sheet } = snapshot;
  layPack(`${snapshot.key} ${game}`, snapshot.pack);
  const [pane, setPane] = useState<(typeof PANES)[number]>('answers');
  const [pointed, point] = useWhileShown<Offer>(ticket);
  const [pinned, pin] = useWhileShown<Offer>(ticket);
  const [doubted, doubt] = useWhileShown<Offer>(ticket);
  const [menu, setMenu] = useWhileShown<{ at: Point; offers: readonly Offer[] }>(ticket);
  const take = useCallback((offer: Offer) => void host.act(ticket, actionsOf(offer)), [ticket]);
  const play = useMemo<Play>(
    () => ({
      offers,
      pinned,
      choose: (offer) => (offer.warning ? doubt(offer) : take(offer)),
      ask: (among, at) => setMenu({ at, offers: among }),
      point,
      pin,
    }),
    [offers, pinned, doubt, take, setMenu, point, pin],
  );
  const board = useRef<HTMLElement>(null);
  // Where one player left the displays could tell the next what he did in secret.
  useLayoutEffect(() => {
    if (view.player !== null) return;
    for (const display of board.current?.querySelectorAll('div, section') ?? []) display.scrollTo(0, 0);
    setPane((now) => (now === 'displays' ? 'answers' : now));
  }, [view.player]);
  const Board = must(BOARDS[`../games/${game}/Board.tsx`]);
  const closeMenu = (): void => {
    setMenu(null);
    point(null);
  };

  return (
    <>
      <main className="board" data-game={game} data-ticket={ticket} data-pane={pane} ref={board}>
        {/* Under a cover the board stays, to keep its zoom, but it has only a spectator's view. */}
        <BoardGuard key={JSON.stringify(snapshot.campaign)}>
          <Suspense fallback={<Loader className="centred" color="yellow" aria-label={sayOnPage('loading')} />}>
            <Board view={view} otherView={snapshot.otherView} play={play} pointed={pointed} />
          </Suspense>
        </BoardGuard>
        {pinned && <ForecastCard ticket={ticket} offer={pinned} />}
        {coverFor && <Cover key={coverFor} name={seatInWords(snapshot, coverFor)} ticket={ticket} />}
      </main>
      <aside className="paper" data-pane={pane}>
        <Question snapshot={snapshot} play={play} />
        {!!snapshot.link?.away.length && <Away lines={snapshot.link.away} />}
        <nav className="panes" aria-label={say('panes')}>
          {PANES.map((id) => (
            <button
              type="button"
              key={id}
              className={`calm to-${id}`}
              aria-pressed={id === pane}
              onClick={() => setPane(id)}
            >
              {say(id)}
              {id === 'score' && ` ${sheet.scores.map(({ total }) => total).join(' : ')}`}
            </button>
          ))}
        </nav>
        {pane === 'score' ? (
          <Score snapshot={snapshot} />
        ) : (
          <Log key={`${game} ${view.player} ${snapshot.secrets}`} turns={snapshot.log} />
        )}
        {pointed?.isRisky && pointed !== pinned && <ForecastCard ticket={ticket} offer={pointed} />}
        <History past={snapshot.past} coverFor={coverFor} />
      </aside>
      {menu && (
        <Menu
          opened
          onClose={closeMenu}
          position="right-start"
          offset={28}
          shadow="lg"
          middlewares={{ shift: { crossAxis: true } }}
          key={`${menu.at.x} ${menu.at.y}`}
        >
          <Menu.Target>
            <span style={{ position: 'fixed', left: menu.at.x, top: menu.at.y }} />
          </Menu.Target>
          <Menu.Dropdown className="choices">
            {menu.offers.map((offer) => (
              <Menu.Item
                key={JSON.stringify(actionsOf(offer))}
                onClick={() => play.choose(offer)}
                onMouseEnter={() => point(offer)}
                onFocus={() => point(offer)}
              >
                <Wording offer={offer} />
              </Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
      )}
      {doubted && (
        <Confirmation
          title={say('leaveTitle')}
          deed={say('leaveDeed')}
          onConfirm={() => take(doubted)}
          onClose={() => doubt(null)}
        >
          {doubted.warning}
        </Confirmation>
      )}
    </>
  );
}
