import { Button, Group } from '@mantine/core';
import { useState } from 'react';
import type { Listing, Seating, Summary } from '../host/protocol.js';
import { language } from '../words/language.js';
import { termOf } from '../words/terms.js';
import { Confirmation } from './Confirmation.js';
import { download } from './download.js';
import { host } from './host.js';
import { lidOf } from './lids.js';
import { say } from './words.js';

interface Props {
  readonly listing: Listing;
  readonly onResume: (key: string) => void;
  readonly report: (failure: string) => (error: Error) => void;
}

const BUTTON = { variant: 'default', size: 'compact-sm' } as const;

function sidesInWords(seating: Seating): string {
  const [human, other] = Object.keys(seating).filter((seat) => seating[seat] === 'human');
  if (!human) return say('watching');
  return other ? say('hotSeat') : say('againstComputer', { seat: termOf(human) });
}

const nameOf = ({ game, scenario }: Summary): string => lidOf(game).title + (scenario ? ` · ${scenario}` : '');

/** How far a game has got, and when. */
export const progressOf = ({ turn, isOver, playedAt }: Pick<Summary, 'turn' | 'isOver' | 'playedAt'>): string =>
  say('progress', {
    isOver,
    turn,
    when: new Date(playedAt).toLocaleString(language() === 'en' ? [] : language(), {
      dateStyle: 'medium',
      timeStyle: 'short',
    }),
  });

/** The games that this browser holds, each to be resumed, saved to a file or deleted. */
export function GameList({ listing: { games, unstored }, onResume, report }: Props) {
  const [doomed, setDoomed] = useState<Summary | null>(null);
  if (games.length === 0) return null;
  return (
    <section className="games paper" aria-label={say('yourGames')}>
      <h2>{say('yourGames')}</h2>
      <ul>
        {games.map((game) => (
          <li key={game.key}>
            <div>
              <strong>{nameOf(game)}</strong>
              <small>
                {sidesInWords(game.seating)} · {progressOf(game)}
                {unstored.includes(game.key) && <b className="unstored">{say('notStored')}</b>}
              </small>
            </div>
            <Group gap={6} wrap="nowrap">
              <Button {...BUTTON} variant="filled" onClick={() => onResume(game.key)}>
                {say('resume')}
              </Button>
              <Button {...BUTTON} onClick={() => download(game).catch(report(say('saveFailed')))}>
                {say('save')}
              </Button>
              <Button {...BUTTON} onClick={() => setDoomed(game)}>
                {say('delete')}
              </Button>
            </Group>
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirmation
          title={say('deleteTitle')}
          deed={say('deleteDeed')}
          onConfirm={() => host.remove(doomed.key).catch(report(say('deleteFailed')))}
          onClose={() => setDoomed(null)}
        >
          {say('deleteWarning', { name: nameOf(doomed), progress: progressOf(doomed) })}
        </Confirmation>
      )}
    </section>
  );
}
