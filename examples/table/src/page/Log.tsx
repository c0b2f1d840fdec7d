import { Button } from '@mantine/core';
import { memo } from 'react';
import type { LogLine } from '../host/protocol.js';
import { host } from './host.js';

const Line = memo(
  ({ line }: { readonly line: LogLine }) => (
    <li className={line.opensTurn ? 'opening' : line.rule ? undefined : 'gap'}>
      {line.text}{' '}
      {line.rolls.flatMap((roll, nth) =>
        roll.dice.map((face, place) => (
          <kbd key={`${nth} ${place}`} className={roll.die} title={roll.text}>
            {face}
          </kbd>
        )),
      )}
      {line.rule && <span className="rule">§{line.rule}</span>}
    </li>
  ),
  (was, is) => was.line.text === is.line.text,
);

/** What this side has seen happen, the latest last. */
export const Log = ({ lines }: { readonly lines: readonly LogLine[] }) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
  <section className="log" aria-label="Log" tabIndex={0}>
    <div>
      {(lines[0]?.index ?? 0) > 0 && (
        <Button variant="subtle" size="compact-xs" fullWidth onClick={() => void host.lengthenLog()}>
          Show earlier lines
        </Button>
      )}
      <ol>
        {lines.map((line) => (
          <Line key={line.index} line={line} />
        ))}
      </ol>
    </div>
  </section>
);
