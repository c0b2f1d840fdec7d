// A game's sequence of play as a diagram.
import { escaped } from './markdown.js';

/** One step of a game's sequence of play. A game's `tooling/sequence.ts` exports the list of them as `sequence`. */
export interface Step<Kind extends string = string> {
  readonly title: string;
  /** Its section of the rulebook. */
  readonly rule: string;
  /** What happens in it, in a sentence. */
  readonly text?: string;
  /** The questions that it may ask. */
  readonly asks?: readonly Kind[];
  /** The steps that it is made of. */
  readonly steps?: readonly Step<Kind>[];
  /** When it is done again, such as "until both sides have finished". */
  readonly again?: string;
}

const ARROW =
  '<svg class="arrow" width="16" height="22" role="img" aria-label="then"><path d="M8 0v20M3 14l5 6 5-6"/></svg>';

/** Every question that some steps name. */
export const askedIn = (steps: readonly Step[]): readonly string[] =>
  steps.flatMap(({ asks = [], steps: inner = [] }) => [...asks, ...askedIn(inner)]);

/** The diagram, as HTML on one line. `pathOf` gives the page of a decision. */
export function diagramOf(steps: readonly Step[], pathOf: (kind: string) => string): string {
  const box = ({ title, rule, text, asks = [], steps: inner, again }: Step): string =>
    [
      `<div class="step${inner ? ' group' : ''}${again ? ' loop' : ''}">`,
      `<strong>${escaped(title)}</strong> <small>${escaped(rule)}</small>`,
      text && `<p>${escaped(text)}</p>`,
      asks.length > 0 && `<p class="asks">${asks.map((it) => `<a href="${pathOf(it)}">${it}</a>`).join(' ')}</p>`,
      inner?.map(box).join(ARROW),
      again && `<p class="again">Again, ${escaped(again)}</p>`,
      '</div>',
    ]
      .filter(Boolean)
      .join('');
  return `<figure class="sequence">${steps.map(box).join(ARROW)}</figure>`;
}
