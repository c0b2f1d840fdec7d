import { Button } from '@mantine/core';
import { useState } from 'react';
import type { Snapshot, Visit } from '../host/protocol.js';
import { host } from './host.js';
import { say } from './table-words.js';

/** Steps back and forth through the game on the board. */
export function History({ past: { moment, last }, coverFor }: Pick<Snapshot, 'past' | 'coverFor'>) {
  /** Where the slider is being held, until the host has caught up. */
  const [held, setHeld] = useState<number | null>(null);
  const slide = (to: number): void => {
    setHeld(to);
    void host.visit({ moment: to }).finally(() => setHeld((now) => (now === to ? null : now)));
  };
  const button = (label: Parameters<typeof say>[0], sign: string, to: Visit) => (
    <Button
      className="calm"
      variant="default"
      size="compact-sm"
      aria-label={say(label)}
      title={say(label)}
      disabled={coverFor !== null}
      onClick={() => void host.visit(to)}
    >
      {sign}
    </Button>
  );
  return (
    <nav className="history" aria-label={say('history')}>
      {button('turnBack', '«', { turns: -1 })}
      {button('stepBack', '‹', { moments: -1 })}
      <input
        type="range"
        aria-label={say('moment')}
        max={last}
        value={held ?? moment}
        disabled={coverFor !== null}
        onChange={({ target }) => slide(target.valueAsNumber)}
      />
      {button('stepOn', '›', { moments: 1 })}
      {button('turnOn', '»', { turns: 1 })}
    </nav>
  );
}
