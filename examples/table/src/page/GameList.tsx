import { Button, Group } from '@mantine/core';
import { useState } from 'react';
import { inWords } from '../board/words.js';
import type { Listing, Seating, Summary } from '../host/protocol.js';
import { Confirmation } from './Confirmation.js';
import { download } from './download.js';
import { host } from './host.js';
import { lidOf } from './lids.js';

interface Props {
  readonly listing: Listing;
  readonly onResume: (key: string) => void;
  readonly report: (failure: string) => (error: Error) => void;
}

const BUTTON = { variant: 'default', size: 'compact-sm' } as const;

function sidesInWords(seating: Seating): string {
  const [human, other] = Object.keys(seating).filter((seat) => seating[seat] === 'human');
  if (!human) return 'The computer plays both';
  return other ? 'Hot-seat' : `${inWords(human)}, against the computer`;
}

const nameOf = ({ game, scenario }: Summary): string => lidOf(game).title + (scenario ? ` · ${scenario}` : '');

const progressOf = ({ turn, isOver, playedAt }: Summary): string =>
  `${isOver ? 'ended in turn' : 'turn'} ${turn}, ${new Date(playedAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}`;

/** The games that this browser holds, each to be resumed, saved to a file or deleted. */
export function GameList({ listing: { games, unstored }, onResume, report }: Props) {
  const [doomed, setDoomed] = useState<Summary | null>(null);
  if (games.length === 0) return null;
  return (
    <section className="games paper" aria-label="Your games">
      <h2>Your games</h2>
      <ul>
        {games.map((game) => (
          <li key={game.key}>
            <div>
              <strong>{nameOf(game)}</strong>
              <small>
                {sidesInWords(game.seating)} · {progressOf(game)}
                {unstored.includes(game.key) && <b className="unstored">Not stored</b>}
              </small>
            </div>
            <Group gap={6} wrap="nowrap">
              <Button {...BUTTON} variant="filled" onClick={() => onResume(game.key)}>
                Resume
              </Button>
              <Button {...BUTTON} onClick={() => download(game).catch(report('The game could not be saved.'))}>
                Save
              </Button>
              <Button {...BUTTON} onClick={() => setDoomed(game)}>
                Delete
              </Button>
            </Group>
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirmation
          title="Delete this game?"
          deed="Delete the game"
          onConfirm={() => host.remove(doomed.key).catch(report('The game could not be deleted.'))}
          onClose={() => setDoomed(null)}
        >
          {nameOf(doomed)}, {progressOf(doomed)}. Unless you have saved it to a file, it cannot be brought back.
        </Confirmation>
      )}
    </section>
  );
}
