import { Button, Group, Menu, SegmentedControl, Switch } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { useState } from 'react';
import { inWords } from '../board/words.js';
import { PACES, type Preferences, type Snapshot } from '../host/protocol.js';
import { Confirmation } from './Confirmation.js';
import { download } from './download.js';
import { host } from './host.js';
import { LinkControls } from './LinkControls.js';
import { lidOf } from './lids.js';
import { OpenButton } from './OpenButton.js';
import { seatInWords } from './seats.js';

interface Props {
  readonly snapshot: Snapshot;
  /** Whether the browser has failed to store the game. */
  readonly isUnstored: boolean;
  readonly preferences: Preferences;
  readonly onPrefer: (preferences: Preferences) => void;
  readonly onOpen: (file: File | null) => void;
}

const QUIET = { variant: 'subtle', color: 'navy.0', size: 'compact-sm' } as const;

/** The game's name, and the controls that are no part of any game. */
export function Header({ snapshot, isUnstored, preferences, onPrefer, onOpen }: Props) {
  const { key, game, view, seating, question, coverFor, link, campaign } = snapshot;
  const stake = campaign ? 'battle' : 'game';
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
        Turn {view.turn}
      </span>
      {isUnstored && <b className="unstored">Not stored</b>}
      {link?.isOffline && <b className="unstored">Reconnecting</b>}
      <Group gap={4} ml="auto" wrap="nowrap">
        {link ? (
          <LinkControls {...QUIET} snapshot={snapshot} link={link} />
        ) : (
          <>
            <Switch
              size="xs"
              color="yellow.7"
              mr="sm"
              label="Skip forced answers"
              checked={preferences.autoSkip}
              onChange={({ target }) => onPrefer({ ...preferences, autoSkip: target.checked })}
            />
            <SegmentedControl
              size="xs"
              aria-label="Pace"
              value={preferences.pace}
              onChange={(pace) => onPrefer({ ...preferences, pace: pace as Preferences['pace'] })}
              data={Object.keys(PACES).map((value) => ({ value, label: inWords(value) }))}
            />
            {(humans.length < view.players.length || isPaused) && (
              <Button {...QUIET} w={76} onClick={() => void host.pause(!isPaused)}>
                {isPaused ? 'Go on' : 'Pause'}
              </Button>
            )}
          </>
        )}
        <Button {...QUIET} disabled={!snapshot.canUndo} onClick={undo}>
          Undo
        </Button>
        {!link && (
          <Button {...QUIET} disabled={!snapshot.canRedo} onClick={redo}>
            Redo
          </Button>
        )}
        <Menu returnFocus={!conceder}>
          <Menu.Target>
            <Button {...QUIET} disabled={humans.length === 0 || view.outcome !== null}>
              Concede
            </Button>
          </Menu.Target>
          <Menu.Dropdown>
            {humans.map((seat) => (
              <Menu.Item key={seat} color="red.9" onClick={() => setConceder(seat)}>
                {seatInWords(snapshot, seat)}: give up the {stake}
              </Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
        {!link && (
          <>
            <Button {...QUIET} onClick={() => void download({ key, ...(campaign ?? { game, turn: view.turn }) })}>
              Save
            </Button>
            <OpenButton {...QUIET} onOpen={onOpen}>
              Open
            </OpenButton>
          </>
        )}
        <Button {...QUIET} onClick={() => void host.leave()}>
          New game
        </Button>
      </Group>
      {conceder && (
        <Confirmation
          title={`Concede for ${seatInWords(snapshot, conceder)}?`}
          deed={`Concede the ${stake}`}
          onConfirm={() => void host.concede(conceder)}
          onClose={() => setConceder(null)}
        >
          The {stake} ends at once, with a loss for that side. This cannot be undone.
        </Confirmation>
      )}
    </header>
  );
}
