// Sums, laid out as a player would check them against the charts.
import type { Die, Term, Working } from 'age-of-sail/core';
import { capitalised, signed } from 'age-of-sail/core/authoring';
import type { ReactNode } from 'react';
import { say } from './table-words.js';

/** A rulebook section, if there is one. */
export const Rule = ({ rule }: { readonly rule: string | null }) => rule && <span className="rule">§{rule}</span>;

/** Dice as they fell. */
export const Dice = ({ dice }: { readonly dice: readonly { readonly die: Die; readonly face: number }[] }) =>
  dice.map(({ die, face }, place) => (
    <kbd key={place} className={die}>
      {face}
    </kbd>
  ));

const Row = ({ value, className, children }: { value: ReactNode; className?: string; children: ReactNode }) => (
  <div className={className ?? 'term'}>
    <span>{children}</span>
    <b>{value}</b>
  </div>
);

/** The terms of a sum, each with its rule. */
export const Terms = ({ terms, isEach = false }: { readonly terms: readonly Term[]; readonly isEach?: boolean }) =>
  terms.map(({ reason, value, rule }, place) => (
    <Row key={place} value={signed(value)}>
      {capitalised(isEach ? say('onEach', { reason }) : reason)} <Rule rule={rule} />
    </Row>
  ));

function Sum({ title, owner, dice, terms, total, atLeast, atMost, readings }: Working) {
  const isEach = dice?.isEach === true && dice.count > 1;
  const needs = [
    atLeast !== undefined && say('needs', { number: atLeast, isHigh: true, isEach }),
    atMost !== undefined && say('needs', { number: atMost, isHigh: false, isEach }),
  ];
  return (
    <div className="working">
      {title && <h4>{title}</h4>}
      {dice && (
        <Row value={<Dice dice={dice.faces.map((face) => ({ die: dice.die, face }))} />}>
          {owner ? say('rolledBy', { owner }) : say('roll')}: {dice.count}
          {dice.die}
        </Row>
      )}
      <Terms terms={terms} isEach={isEach} />
      {total !== null && (
        <Row className="term total" value={total}>
          {say('total')}
        </Row>
      )}
      {[...needs, ...readings].map((text, place) => text && <p key={place}>{text}</p>)}
    </div>
  );
}

/** Some workings, in their order. */
export const Workings = ({ workings }: { readonly workings: readonly Working[] }) =>
  workings.map((working, place) => <Sum key={place} {...working} />);
