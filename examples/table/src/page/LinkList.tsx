import { Button, Group } from '@mantine/core';
import { useState } from 'react';
import type { Bookmark } from '../host/protocol.js';
import { termOf } from '../words/terms.js';
import { Confirmation } from './Confirmation.js';
import { progressOf } from './GameList.js';
import { host } from './host.js';
import { lidOf } from './lids.js';
import { say } from './words.js';

interface Props {
  readonly bookmarks: readonly Bookmark[];
  readonly onResume: (key: string) => void;
}

/** The games by link that this browser has opened. */
export function LinkList({ bookmarks, onResume }: Props) {
  const [doomed, setDoomed] = useState<string | null>(null);
  if (bookmarks.length === 0) return null;
  return (
    <section className="games paper" aria-label={say('yourLinks')}>
      <h2>{say('yourLinks')}</h2>
      <ul>
        {bookmarks.map((bookmark) => (
          <li key={bookmark.key}>
            <div>
              <strong>{lidOf(bookmark.game).title}</strong>
              <small>
                {termOf(bookmark.seat ?? 'spectator')} · {say('lastSeen', { progress: progressOf(bookmark) })}
              </small>
            </div>
            <Group gap={6} wrap="nowrap">
              <Button size="compact-sm" onClick={() => onResume(bookmark.key)}>
                {say('resume')}
              </Button>
              <Button variant="default" size="compact-sm" onClick={() => setDoomed(bookmark.key)}>
                {say('forget')}
              </Button>
            </Group>
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirmation
          title={say('forgetTitle')}
          deed={say('forgetDeed')}
          onConfirm={() => void host.forget(doomed)}
          onClose={() => setDoomed(null)}
        >
          {say('forgetWarning')}
        </Confirmation>
      )}
    </section>
  );
}
