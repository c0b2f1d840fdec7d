import { Button, Group } from '@mantine/core';
import type { LogLine } from '../host/protocol.js';
import { host } from './host.js';
import { Line } from './Log.js';
import { say } from './table-words.js';

/** What happened in a game by link since this browser last showed it. */
export const Away = ({ lines }: { readonly lines: readonly LogLine[] }) => (
  <section className="away" aria-label={say('away')}>
    <Group justify="space-between">
      <h2>{say('away')}</h2>
      <Button variant="default" size="compact-xs" onClick={() => void host.markRead()}>
        {say('markRead')}
      </Button>
    </Group>
    {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
    <ol tabIndex={0}>
      {lines.map((line) => (
        <Line key={line.index} line={line} />
      ))}
    </ol>
  </section>
);
