import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { ANSWERS, type Play } from './play.js';
import { say } from './words.js';

function isInSight(element: Element): boolean {
  const { left, top, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
}

interface Props {
  readonly offers: Play['offers'];
  /** A display that needs more room. While there is one the dock widens, and holds it at its head. */
  readonly spread?: ReactNode;
  readonly children: ReactNode;
}

/** The column of displays beside the chart. At each new question it scrolls to an answer, if none is in sight. */
export function Dock({ offers, spread, children }: Props) {
  const dock = useRef<HTMLElement>(null);
  const isWide = Boolean(spread);
  useLayoutEffect(() => {
    if (isWide) dock.current?.scrollTo(0, 0);
  }, [isWide]);
  useLayoutEffect(() => {
    const within = dock.current?.querySelector('.spread') ?? dock.current;
    const answers = within && offers.length > 0 ? [...within.querySelectorAll(ANSWERS)] : [];
    const [first] = answers;
    if (!first || dock.current?.offsetWidth === 0 || answers.some(isInSight)) return;
    first.closest('.panel')?.scrollIntoView({ block: 'nearest' });
    if (!isInSight(first)) first.scrollIntoView({ block: 'center' });
  }, [offers]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section className={isWide ? 'dock wide' : 'dock'} aria-label={say('displays')} tabIndex={0} ref={dock}>
      {spread}
      {children}
    </section>
  );
}
