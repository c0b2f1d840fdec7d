// The printed things that lie beside the boards.

import type { ReactNode } from 'react';
import type { Target } from './play.js';
import { say } from './words.js';

/** The whole numbers from 1. */
export const upTo = (count: number): number[] => Array.from({ length: Math.max(0, count) }, (_, index) => index + 1);

interface PanelProps {
  readonly title: ReactNode;
  readonly note?: ReactNode;
  readonly colour?: string;
  /** Makes the heading clickable. */
  readonly target?: Target;
  readonly children?: ReactNode;
}

/** A card with a coloured heading. */
export const Panel = ({ title, note, colour, target, children }: PanelProps) => (
  <section className="panel">
    <h3 style={{ background: colour }} {...target}>
      <span>{title}</span>
      <small>{note}</small>
    </h3>
    {children}
  </section>
);

interface TrackProps {
  readonly name: string;
  readonly left: number;
  readonly of: number;
  /** The boxes that are printed in another colour. */
  readonly marked?: readonly number[];
}

/** A named track of boxes, of which some are lost, with its number. */
export const Track = ({ name, left, of, marked = [] }: TrackProps) => (
  <div className="track">
    <span>{name}</span>
    <span className="boxes-left" role="img" aria-label={say('boxes', { left, of })}>
      {upTo(of).map((box) => (
        <i key={box} className={box > left ? 'lost' : undefined} data-marked={marked.includes(box) || undefined} />
      ))}
    </span>
    <b>
      {left}/{of}
    </b>
  </div>
);

/** A name and its value. */
export const Fact = ({ name, children }: { readonly name: string; readonly children: ReactNode }) => (
  <div className="fact">
    <span>{name}</span>
    <b>{children}</b>
  </div>
);

/** Markers in words. Those that are not strings are left out. */
export const Tags = ({ tags }: { readonly tags: readonly unknown[] }) => (
  <div className="tags">
    {[...new Set(tags)].map((tag) => typeof tag === 'string' && tag !== '' && <span key={tag}>{tag}</span>)}
  </div>
);

/** A card. One that is not simply in the viewer's hand has a note. */
export const Card = (props: {
  readonly title: string;
  readonly target?: Target;
  readonly note?: string | false;
  readonly children: ReactNode;
}) => (
  <div className={props.note ? 'card noted' : 'card'} {...props.target}>
    {props.note && <small>{props.note}</small>}
    <b>{props.title}</b>
    <span>{props.children}</span>
  </div>
);

/** The row of cards under a chart. */
export const Hand = ({ children }: { readonly children: ReactNode }) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
  <section className="hand" aria-label={say('cards')} data-empty={say('noCards')} tabIndex={0}>
    {children}
  </section>
);
