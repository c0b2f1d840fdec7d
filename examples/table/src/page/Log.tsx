import { Button } from '@mantine/core';
import { memo, useState } from 'react';
import type { Fold, LogLine } from '../host/protocol.js';
import { host } from './host.js';
import { say } from './table-words.js';
import { Dice, Rule, Workings } from './Workings.js';

/** One line, with its dice and its rule. One that has a working opens into it. */
export const Line = memo(
  ({ line: { index, text, note, rule, dice, workings } }: { readonly line: LogLine }) => {
    const [isOpen, setOpen] = useState(false);
    const sentence = (
      <>
        {text} {note && <i className="note">{note}</i>} <Dice dice={dice} />
        <Rule rule={rule} />
      </>
    );
    if (workings.length === 0) return <li className={rule ? 'line' : 'line gap'}>{sentence}</li>;
    return (
      <li className="line">
        <button type="button" className="opener calm" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {sentence}
        </button>
        {isOpen && (
          <div className="workings">
            <Workings workings={workings} />
            <Button
              className="calm"
              variant="subtle"
              size="compact-xs"
              onClick={() => void host.visit({ line: index })}
            >
              {say('showOnBoard')}
            </Button>
          </div>
        )}
      </li>
    );
  },
  (was, is) => was.line.text === is.line.text && was.line.note === is.line.note,
);

function Folded({ fold: { key, title, isTurn, isOpen, isCut, summary, items } }: { readonly fold: Fold }) {
  return (
    <li className={isTurn ? 'fold turn-fold' : 'fold'}>
      <button
        type="button"
        className="opener calm"
        aria-expanded={isOpen}
        onClick={() => void host.unfold(key, !isOpen)}
      >
        {title}
      </button>
      {summary.map((text) => (
        <p key={text} className="summary">
          {text}
        </p>
      ))}
      {isCut && (
        <Button
          className="calm"
          variant="subtle"
          size="compact-xs"
          fullWidth
          onClick={() => void host.unfold(key, true)}
        >
          {say('earlierLines')}
        </Button>
      )}
      <ol>
        {items.map((item) =>
          'key' in item ? <Folded key={item.key} fold={item} /> : <Line key={item.index} line={item} />,
        )}
      </ol>
    </li>
  );
}

/** What this side has seen happen, by turns, the latest last. */
export const Log = ({ turns }: { readonly turns: readonly Fold[] }) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
  <section className="log" aria-label={say('log')} tabIndex={0}>
    <ol>
      {turns.map((fold) => (
        <Folded key={fold.key} fold={fold} />
      ))}
    </ol>
  </section>
);
