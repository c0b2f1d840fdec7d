import type { VictoryCondition } from 'age-of-sail/core';
import type { Snapshot } from '../host/protocol.js';
import { seatInWords } from './seats.js';
import { say } from './table-words.js';
import { Rule, Terms } from './Workings.js';

/** Each seat's score, with its parts. */
export const Scores = ({ snapshot }: { readonly snapshot: Snapshot }) =>
  snapshot.sheet.scores.map(({ player, total, parts }) => (
    <div key={player} className="working">
      <h4 className="term">
        <span>{seatInWords(snapshot, player)}</span>
        <b>{total}</b>
      </h4>
      {parts.length > 0 ? <Terms terms={parts} /> : <p>{say('noPoints')}</p>}
    </div>
  ));

/** Some victory conditions, each marked as open, done or lapsed. */
export const Conditions = ({ conditions }: { readonly conditions: readonly VictoryCondition[] }) =>
  conditions.map(({ text, rule, status }) => (
    <p key={text} className="condition" data-status={status}>
      <b>{say(`condition.${status}`)}</b> <span>{text}</span> <Rule rule={rule} />
    </p>
  ));

/** How the game stands, how it is won, and the optional rules that it is played with. */
export function Score({ snapshot }: { readonly snapshot: Snapshot }) {
  const { sheet, options } = snapshot;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section className="score" aria-label={say('score')} tabIndex={0}>
      <Scores snapshot={snapshot} />
      {sheet.isPartial && <p className="summary">{say('partial')}</p>}
      <h3>{say('conditions')}</h3>
      <Conditions conditions={sheet.conditions} />
      <h3>{say('inForce')}</h3>
      {options.length === 0 && <p>{say('none')}</p>}
      {options.map(({ text, rule }) => (
        <p key={text}>
          {text} <Rule rule={rule} />
        </p>
      ))}
    </section>
  );
}
