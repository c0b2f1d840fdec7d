import { Button, Loader, Menu } from '@mantine/core';
import type { BaseAction } from 'age-of-sail/core';
import { must } from 'age-of-sail/core/authoring';
import { type ComponentType, lazy, Suspense, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { layPack } from '../board/pack.js';
import type { BoardProps, Play, Point } from '../board/play.js';
import type { Offer, Snapshot } from '../host/protocol.js';
import { Away } from './Away.js';
import { BoardGuard } from './BoardGuard.js';
import { ForecastCard } from './ForecastCard.js';
import { host } from './host.js';
import { Log } from './Log.js';
import { Question } from './Question.js';
import { seatInWords } from './seats.js';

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
      <p>Hand the screen to</p>
      <h2>{name}</h2>
      <Button size="md" color="yellow.7" c="black" onClick={() => void host.uncover(ticket)}>
        Show my side
      </Button>
    </div>
  );
}

/** The board, the question and the log. */
export function Table({ snapshot }: { readonly snapshot: Snapshot }) {
  const { game, view, offers, ticket, coverFor } = snapshot;
  layPack(`${snapshot.key} ${game}`, snapshot.pack);
  const [lastPointed, setPointed] = useState<Offer | null>(null);
  const [lastMenu, setMenu] = useState<{ ticket: string; at: Point; offers: readonly Offer[] } | null>(null);
  const menu = lastMenu?.ticket === ticket ? lastMenu : null;
  const pointed = lastPointed && offers.includes(lastPointed) ? lastPointed : null;
  const play = useMemo<Play>(
    () => ({
      offers,
      take: (...actions: readonly BaseAction[]) => void host.act(ticket, actions),
      ask: (among, at) => setMenu({ ticket, at, offers: among }),
      point: setPointed,
    }),
    [offers, ticket],
  );
  const board = useRef<HTMLElement>(null);
  // Where one player left the displays could tell the next what he did in secret.
  useLayoutEffect(() => {
    if (view.player !== null) return;
    for (const display of board.current?.querySelectorAll('div, section') ?? []) display.scrollTo(0, 0);
  }, [view.player]);
  const Board = must(BOARDS[`../games/${game}/Board.tsx`]);
  const risky = pointed?.isRisky ? pointed : (menu?.offers ?? offers).find(({ isRisky }) => isRisky);

  return (
    <>
      <main className="board" data-game={game} data-ticket={ticket} ref={board}>
        {/* Under a cover the board stays, to keep its zoom, but it has only a spectator's view. */}
        <BoardGuard key={JSON.stringify(snapshot.campaign)}>
          <Suspense fallback={<Loader className="centred" color="yellow" aria-label="Loading" />}>
            <Board view={view} play={play} pointed={pointed?.action ?? null} />
          </Suspense>
        </BoardGuard>

        {coverFor && <Cover key={coverFor} name={seatInWords(snapshot, coverFor)} ticket={ticket} />}
      </main>
      <aside className="paper">
        <Question snapshot={snapshot} play={play} />
        {risky && <ForecastCard ticket={ticket} offer={risky} />}
        {!!snapshot.link?.away.length && <Away lines={snapshot.link.away} />}
        <Log key={`${game} ${view.player}`} lines={snapshot.log} />
      </aside>
      {menu && (
        <Menu opened onClose={() => setMenu(null)} position="right-start" shadow="lg" key={`${menu.at.x} ${menu.at.y}`}>
          <Menu.Target>
            <span style={{ position: 'fixed', left: menu.at.x, top: menu.at.y }} />
          </Menu.Target>
          <Menu.Dropdown className="choices">
            {menu.offers.map((offer) => (
              <Menu.Item
                key={JSON.stringify(offer.action)}
                onClick={() => play.take(offer.action)}
                onMouseEnter={() => play.point(offer)}
                onFocus={() => play.point(offer)}
              >
                {offer.label}
              </Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
      )}
    </>
  );
}
