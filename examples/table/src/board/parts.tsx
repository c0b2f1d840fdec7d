// The printed things that lie beside the boards.
import type { ReactNode } from 'react';
import type { Target } from './play.js';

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

/** A row of boxes, of which some are lost. */
export const Boxes = ({ left, of }: { readonly left: number; readonly of: number }) => (
  <span className="boxes-left" role="img" aria-label={`${left} of ${of}`}>
    {upTo(of).map((box) => (
      <i key={box} className={box > left ? 'lost' : undefined} />
    ))}
  </span>
);

/** A named track of boxes, with its number. */
export const Track = ({ name, left, of }: { readonly name: string; readonly left: number; readonly of: number }) => (
  <div className="track">
    <span>{name}</span>
    <Boxes left={left} of={of} />
    <b>{left}</b>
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

/** A card in a hand. */
export const Card = (props: { readonly title: string; readonly target: Target; readonly children: ReactNode }) => (
  <div className="card" {...props.target}>
    <b>{props.title}</b>
    <span>{props.children}</span>
  </div>
);
