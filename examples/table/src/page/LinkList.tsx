import { Button, Group } from '@mantine/core';
import { useState } from 'react';
import { inWords } from '../board/words.js';
import type { Bookmark } from '../host/protocol.js';
import { Confirmation } from './Confirmation.js';
import { progressOf } from './GameList.js';
import { host } from './host.js';
import { lidOf } from './lids.js';

interface Props {
  readonly bookmarks: readonly Bookmark[];
  readonly onResume: (key: string) => void;
}

/** The games by link that this browser has opened. */
export function LinkList({ bookmarks, onResume }: Props) {
  const [doomed, setDoomed] = useState<string | null>(null);
  if (bookmarks.length === 0) return null;
  return (
    <section className="games paper" aria-label="Your games by link">
      <h2>Your games by link</h2>
      <ul>
        {bookmarks.map((bookmark) => (
          <li key={bookmark.key}>
            <div>
              <strong>{lidOf(bookmark.game).title}</strong>
              <small>
                {inWords(bookmark.seat ?? 'spectator')} · last seen: {progressOf(bookmark)}
              </small>
            </div>
            <Group gap={6} wrap="nowrap">
              <Button size="compact-sm" onClick={() => onResume(bookmark.key)}>
                Resume
              </Button>
              <Button variant="default" size="compact-sm" onClick={() => setDoomed(bookmark.key)}>
                Forget
              </Button>
            </Group>
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirmation
          title="Forget this link?"
          deed="Forget the link"
          onConfirm={() => void host.forget(doomed)}
          onClose={() => setDoomed(null)}
        >
          The game stays on the server, but you can come back to it only if you have kept the link elsewhere.
        </Confirmation>
      )}
    </section>
  );
}
