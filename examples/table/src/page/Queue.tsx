import { Button, Group, NativeSelect } from '@mantine/core';
import { useEffect, useState } from 'react';
import type { QueueDraft, QueuedMove } from '../host/protocol.js';
import { host } from './host.js';
import { say } from './table-words.js';

interface Props {
  readonly moves: readonly QueuedMove[];
  readonly onChange: (moves: readonly QueuedMove[]) => void;
}

const BUTTON = { variant: 'default', size: 'compact-sm' } as const;

/** The moves that the server is to make for a seat, one after another. */
export function Queue({ moves, onChange }: Props) {
  const [known, setKnown] = useState<{ key: string; draft: QueueDraft | null } | null>(null);
  const [label, setLabel] = useState('');
  const key = JSON.stringify(moves);
  useEffect(() => {
    void host.draftQueue(JSON.parse(key)).then((draft) => setKnown({ key, draft }));
  }, [key]);
  const { labels = [], choices = [] } = known?.draft ?? {};
  const chosen = choices.find((choice) => choice.label === label) ?? choices[0];
  return (
    <>
      <NativeSelect
        label={say('queue')}
        description={say('queueNote')}
        value={chosen?.label ?? ''}
        onChange={({ target }) => setLabel(target.value)}
        data={[...new Set(choices.map((choice) => choice.label))]}
      />
      <Group justify="end" gap="xs">
        <Button {...BUTTON} disabled={moves.length === 0} onClick={() => onChange(moves.slice(0, -1))}>
          {say('removeLast')}
        </Button>
        <Button
          {...BUTTON}
          disabled={!chosen || known?.key !== key}
          onClick={() => chosen && onChange([...moves, chosen.move])}
        >
          {say('addMove')}
        </Button>
      </Group>
      <ol className="queue">
        {labels.map((text, place) => (
          <li key={`${place} ${text}`}>{text}</li>
        ))}
      </ol>
    </>
  );
}
