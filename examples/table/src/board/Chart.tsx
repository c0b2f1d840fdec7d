import { Button } from '@mantine/core';
import { useViewportSize } from '@mantine/hooks';
import { type KeyboardEvent, type ReactNode, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { Camera } from './camera.js';
import type { Extent } from './extent.js';
import type { Play, Point } from './play.js';
import { say } from './words.js';

/** The transform that puts a drawing at a point. */
export const at = ({ x, y }: Point): string => `translate(${x} ${y})`;

interface Props {
  readonly label: string;
  /** At each new question, the chart makes sure that something which answers it is in sight. */
  readonly offers: Play['offers'];
  /** The parts that have a button. The first is shown at the start, and again when `opening` changes. */
  readonly views: Readonly<Record<string, Extent>>;
  readonly opening?: string;
  /** The least scale at which it opens, though the first view may not fit. */
  readonly legible?: number;
  /** The edges beyond which the chart does not slide of its own accord. */
  readonly bounds?: Extent;
  /** The least and the most pixels for one unit of the board. */
  readonly scales: [number, number];
  /** Whenever these points move, the chart slides, or draws back, to keep them in sight. */
  readonly follow: readonly Point[];
  /** The first time that this is given, the chart closes in on those points to this scale. */
  readonly closeUp?: number;
  /** What lies over the chart and does not move with it. */
  readonly overlay?: ReactNode;
  readonly children: ReactNode;
}

const ZOOM_STEP = 1.4;
/** How far each arrow key slides the chart, in pixels. */
const ARROWS = new Map([
  ['ArrowLeft', [80, 0]],
  ['ArrowRight', [-80, 0]],
  ['ArrowUp', [0, 80]],
  ['ArrowDown', [0, -80]],
]);
const BUTTON = { variant: 'default', size: 'compact-xs' } as const;

/** A board that pans and zooms. */
export function Chart({
  label,
  offers,
  views,
  opening = '',
  legible = 0,
  bounds,
  scales,
  follow,
  closeUp,
  overlay,
  children,
}: Props) {
  const frame = useRef<SVGSVGElement>(null);
  const sheet = useRef<SVGGElement>(null);
  const camera = useRef<Camera>(null);
  const last = useRef<{ opening?: string; places?: string; hasClosedUp?: boolean }>({});

  const aim = useEffectEvent((_offers: Props['offers'], _width: number) => {
    if (!frame.current || !sheet.current) return;
    camera.current ??= new Camera(frame.current, sheet.current, scales);
    camera.current.bounds = bounds;
    const isResized = camera.current.recentre();
    const [first] = Object.values(views);
    if (first && opening !== last.current.opening) {
      last.current = { opening };
      camera.current.show(first);
      camera.current.closeIn([{ x: first.x + first.width / 2, y: first.y + first.height / 2 }], legible);
    }
    if (closeUp && !last.current.hasClosedUp) {
      last.current.hasClosedUp = true;
      camera.current.closeIn(follow, closeUp);
    }
    const places = JSON.stringify(follow);
    if (isResized || places !== last.current.places) camera.current.follow(follow);
    last.current.places = places;
    camera.current.seekAnswers();
  });
  const { width } = useViewportSize();
  useLayoutEffect(() => aim(offers, width), [offers, width]);
  const slide = ({ key }: KeyboardEvent): void => {
    const [x = 0, y = 0] = ARROWS.get(key) ?? [];
    camera.current?.slideBy(x, y);
  };

  return (
    <div className="chart">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to move it */}
      <svg ref={frame} role="img" aria-label={say('chartKeys', { label })} tabIndex={0} onKeyDown={slide}>
        <g ref={sheet}>{children}</g>
      </svg>
      {overlay}
      <Button.Group className="zoom">
        <Button {...BUTTON} aria-label={say('zoomIn')} onClick={() => camera.current?.scaleBy(ZOOM_STEP)}>
          +
        </Button>
        <Button {...BUTTON} aria-label={say('zoomOut')} onClick={() => camera.current?.scaleBy(1 / ZOOM_STEP)}>
          −
        </Button>
        {Object.entries(views).map(([name, extent]) => (
          <Button key={name} {...BUTTON} onClick={() => camera.current?.show(extent)}>
            {name}
          </Button>
        ))}
      </Button.Group>
    </div>
  );
}
