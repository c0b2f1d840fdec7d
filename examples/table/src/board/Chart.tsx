import { Button } from '@mantine/core';
import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef } from 'react';
import type { Point } from './play.js';

/** A part of a board. */
export interface Extent extends Point {
  readonly width: number;
  readonly height: number;
}

/** The least extent that holds some points with a margin. */
export function extentOf(points: readonly Point[], margin: number): Extent {
  const xs = points.length > 0 ? points.map(({ x }) => x) : [0];
  const ys = points.length > 0 ? points.map(({ y }) => y) : [0];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

/** The transform that puts a drawing at a point. */
export const at = ({ x, y }: Point): string => `translate(${x} ${y})`;

interface Props {
  readonly label: string;
  /** The parts that have a button. The first is shown at the start, and again when `opening` changes. */
  readonly views: Readonly<Record<string, Extent>>;
  readonly opening?: string;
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

const EDGE = 45;
const ZOOM_STEP = 1.4;

/** A board that pans and zooms. */
export function Chart({ label, views, opening, scales: [least, most], follow, closeUp = 0, overlay, children }: Props) {
  const hasClosedUp = useRef(false);
  const frame = useRef<SVGSVGElement>(null);
  const sheet = useRef<SVGGElement>(null);
  const behaviour = useMemo(
    () =>
      zoom<SVGSVGElement, unknown>()
        .scaleExtent([least, most])
        .clickDistance(4)
        .on('zoom', ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) => {
          sheet.current?.setAttribute('transform', String(transform));
        }),
    [least, most],
  );
  const show = (extent: Extent | undefined, closest = most): void => {
    if (!frame.current || !extent) return;
    const { clientWidth, clientHeight } = frame.current;
    const scale = Math.max(least, Math.min(closest, clientWidth / extent.width, clientHeight / extent.height));
    const centred = zoomIdentity
      .translate(clientWidth / 2, clientHeight / 2)
      .scale(scale)
      .translate(-extent.x - extent.width / 2, -extent.y - extent.height / 2);
    behaviour.transform(select(frame.current), centred);
  };
  const scaleBy = (factor: number): void => {
    if (frame.current) behaviour.scaleBy(select(frame.current), factor);
  };
  const showFirst = useEffectEvent((_opening: string | undefined) => show(Object.values(views)[0]));

  useEffect(() => {
    if (frame.current) select(frame.current).call(behaviour).on('dblclick.zoom', null);
    hasClosedUp.current = false;
    showFirst(opening);
  }, [behaviour, opening]);
  const keepInSight = useEffectEvent((_places: string) => {
    if (!frame.current || follow.length === 0) return;
    const { clientWidth, clientHeight } = frame.current;
    const transform = zoomTransform(frame.current);
    const isInSight = ({ x, y }: Point): boolean => {
      const [left, top] = transform.apply([x, y]);
      return Math.min(left, top, clientWidth - left, clientHeight - top) >= EDGE;
    };
    const wantsCloseUp = closeUp > transform.k && !hasClosedUp.current;
    if (closeUp > 0) hasClosedUp.current = true;
    const scale = wantsCloseUp ? closeUp : transform.k;
    if (wantsCloseUp || !follow.every(isInSight)) show(extentOf(follow, (1.5 * EDGE) / scale), scale);
  });
  const followed = JSON.stringify([follow, closeUp]);
  useEffect(() => keepInSight(followed), [followed]);

  const button = { variant: 'default', size: 'compact-xs' } as const;
  return (
    <div className="chart">
      <svg ref={frame} role="img" aria-label={label}>
        <g ref={sheet}>{children}</g>
      </svg>
      {overlay}
      <Button.Group className="zoom">
        <Button {...button} aria-label="Zoom in" onClick={() => scaleBy(ZOOM_STEP)}>
          +
        </Button>
        <Button {...button} aria-label="Zoom out" onClick={() => scaleBy(1 / ZOOM_STEP)}>
          −
        </Button>
        {Object.entries(views).map(([name, extent]) => (
          <Button key={name} {...button} onClick={() => show(extent)}>
            {name}
          </Button>
        ))}
      </Button.Group>
    </div>
  );
}
