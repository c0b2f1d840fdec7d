import { Button, Menu, SegmentedControl, Switch } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { useState } from 'react';
import { PACES, type Preferences, type Snapshot } from '../host/protocol.js';
import { Confirmation } from './Confirmation.js';
import { download } from './download.js';
import { host } from './host.js';
import { LanguageSelect, type Preferring } from './LanguageSelect.js';
import { LinkControls } from './LinkControls.js';
import { lidOf } from './lids.js';
import { OpenButton } from './OpenButton.js';
import { seatInWords } from './seats.js';
import { say } from './table-words.js';

interface Props extends Preferring {
  readonly snapshot: Snapshot;
  /** Whether the browser has failed to store the game. */
  readonly isUnstored: boolean;
  readonly onOpen: (file: File | null) => void;
}

const QUIET = { variant: 'subtle', color: 'navy.0', size: 'compact-sm' } as const;

/** The game's name, and the controls that are no part of any game. */
export function Header({ snapshot, isUnstored, preferences, onPrefer, onOpen }: Props) {
  const { key, game, view, seating, question, coverFor, link, campaign } = snapshot;
  const isBattle = campaign !== undefined;
  /** On a narrow screen the controls are behind a button. */
  const [isMenuOpen, setMenuOpen] = useState(false);
  const [conceder, setConceder] = useState<string | null>(null);
  const isPaused = snapshot.isPaused || (snapshot.isFollowing && !question && !coverFor && !view.outcome);
  const humans = view.players.filter((seat) => seating[seat] === 'human');
  const undo = (): void => void (snapshot.canUndo && host.command('undo'));
  const redo = (): void => void (snapshot.canRedo && host.command('redo'));
  useHotkeys([
    ['mod+Z', undo],
    ['mod+shift+Z', redo],
  ]);

  return (
    <header>
      <h1>{campaign ? `${lidOf(campaign.game).title} · ${campaign.place}` : lidOf(game).title}</h1>
      <span className="turn" data-turn={view.turn}>
        {say('turn', { turn: view.turn })}
      </span>
      {isUnstored && <b className="unstored">{say('notStored')}</b>}
      {link?.isOffline && <b className="unstored">{say('reconnecting')}</b>}
      <Button {...QUIET} ml="auto" disabled={!snapshot.canUndo} onClick={undo}>
        {say('undo')}
      </Button>
      <Button {...QUIET} className="menu-button" aria-expanded={isMenuOpen} onClick={() => setMenuOpen(!isMenuOpen)}>
        {say('menu')}
      </Button>
      <div className="controls">
        {link ? (
          <LinkControls {...QUIET} snapshot={snapshot} link={link} />
        ) : (
          <>
            <Button {...QUIET} disabled={!snapshot.canRedo} onClick={redo}>
              {say('redo')}
            </Button>
            {(humans.length < view.players.length || isPaused) && (
              <Button {...QUIET} miw={76} onClick={() => void host.pause(!isPaused)}>
                {say(isPaused ? 'goOn' : 'pause')}
              </Button>
            )}
            <SegmentedControl
              size="xs"
              aria-label={say('pace')}
              value={preferences.pace}
              onChange={(pace) => onPrefer({ ...preferences, pace: pace as Preferences['pace'] })}
              data={Object.keys(PACES).map((value) => ({ value, label: say.term(value) }))}
            />
            <Switch
              size="xs"
              color="yellow.7"
              mx={6}
              label={say('skipForced')}
              checked={preferences.autoSkip}
              onChange={({ target }) => onPrefer({ ...preferences, autoSkip: target.checked })}
            />
          </>
        )}
        <Menu returnFocus={!conceder}>
          <Menu.Target>
            <Button {...QUIET} disabled={humans.length === 0 || view.outcome !== null || snapshot.past.isVisited}>
              {say('concede')}
            </Button>
          </Menu.Target>
          <Menu.Dropdown>
            {humans.map((seat) => (
              <Menu.Item key={seat} color="red.9" onClick={() => setConceder(seat)}>
                {say('giveUp', { seat: seatInWords(snapshot, seat), isBattle })}
              </Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
        {!link && (
          <>
            <Button {...QUIET} onClick={() => void download({ key, ...(campaign ?? { game, turn: view.turn }) })}>
              {say('save')}
            </Button>
            <OpenButton {...QUIET} onOpen={onOpen}>
              {say('open')}
            </OpenButton>
          </>
        )}
        <Button {...QUIET} onClick={() => void host.leave()}>
          {say('newGame')}
        </Button>
        <LanguageSelect size="xs" preferences={preferences} onPrefer={onPrefer} />
      </div>
      {conceder && (
        <Confirmation
          title={say('concedeTitle', { seat: seatInWords(snapshot, conceder) })}
          deed={say('concedeDeed', { isBattle })}
          onConfirm={() => void host.concede(conceder)}
          onClose={() => setConceder(null)}
        >
          {say('concedeWarning', { isBattle })}
        </Confirmation>
      )}
    </header>
  );
}
