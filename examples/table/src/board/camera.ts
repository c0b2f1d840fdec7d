// Which part of a board is in its frame.
import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import { type Extent, extentOf } from './extent.js';
import { ANSWERS, type Point } from './play.js';

/** How near the frame's edge something may be, in pixels, and still count as in sight. */
const EDGE = 45;
/** Below this scale the sheet has `data-far`, so that a board can leave out what would be too small to read. */
const FAR = 11;
/** How much closer the camera must be able to get before it troubles to. */
const SLACK = 1.25;

/** The middle nearest to the wanted one from which a span shows as little as it can outside the bounds. */
function middleWithin(wanted: number, span: number, start: number, length: number): number {
  if (span >= length) return start + length / 2;
  return Math.min(Math.max(wanted, start + span / 2), start + length - span / 2);
}

/** Pans and zooms a sheet within its frame, by hand or to follow the play. */
export class Camera {
  /** The edges of what is drawn, if it has any. */
  bounds: Extent | undefined;
  readonly #frame: SVGSVGElement;
  readonly #zoom = zoom<SVGSVGElement, unknown>().clickDistance(4);
  /** The scale last asked for, to which the camera returns after drawing back. */
  #scale = 1;
  #width: number;

  constructor(frame: SVGSVGElement, sheet: SVGGElement, scales: [number, number]) {
    this.#frame = frame;
    this.#width = frame.clientWidth;
    this.#zoom.scaleExtent(scales).on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<SVGSVGElement, unknown>) => {
      if (sourceEvent) this.#scale = transform.k;
      sheet.setAttribute('transform', String(transform));
      sheet.toggleAttribute('data-far', transform.k < FAR);
    });
    select(frame).call(this.#zoom).on('dblclick.zoom', null);
  }

  #scaleFor({ width, height }: Extent, closest: number): number {
    const { clientWidth, clientHeight } = this.#frame;
    return Math.max(this.#zoom.scaleExtent()[0], Math.min(closest, clientWidth / width, clientHeight / height));
  }

  #fit(extent: Extent, closest: number): number {
    const { x, y, width, height } = extent;
    const { clientWidth, clientHeight } = this.#frame;
    const scale = this.#scaleFor(extent, closest);
    const middle = { x: x + width / 2, y: y + height / 2 };
    if (this.bounds) {
      middle.x = middleWithin(middle.x, clientWidth / scale, this.bounds.x, this.bounds.width);
      middle.y = middleWithin(middle.y, clientHeight / scale, this.bounds.y, this.bounds.height);
    }
    const centred = zoomIdentity.translate(clientWidth / 2, clientHeight / 2).scale(scale);
    this.#zoom.transform(select(this.#frame), centred.translate(-middle.x, -middle.y));
    return scale;
  }

  #isInSight(point: Point, edge: number): boolean {
    const [left, top] = zoomTransform(this.#frame).apply([point.x, point.y]);
    return Math.min(left, top, this.#frame.clientWidth - left, this.#frame.clientHeight - top) >= edge;
  }

  #around(points: readonly Point[]): Extent {
    return extentOf(points, (2 * EDGE) / this.#scale);
  }

  #slideTo(points: readonly Point[]): void {
    this.#fit(this.#around(points), this.#scale);
  }

  /** Fills the frame with a part of the board. */
  show(extent: Extent): void {
    this.#scale = this.#fit(extent, this.#zoom.scaleExtent()[1]);
  }

  /** Zooms in or out about the middle. */
  scaleBy(factor: number): void {
    this.#zoom.scaleBy(select(this.#frame), factor);
    this.#scale = zoomTransform(this.#frame).k;
  }

  /** Slides the sheet by some pixels. */
  slideBy(x: number, y: number): void {
    const { k } = zoomTransform(this.#frame);
    this.#zoom.translateBy(select(this.#frame), x / k, y / k);
  }

  /** Closes in on some points, unless it is that close already. */
  closeIn(points: readonly Point[], scale: number): void {
    if (scale <= this.#scale) return;
    this.#scale = scale;
    this.#slideTo(points);
  }

  /** Slides, or draws back, if any of these points is out of sight, and closes in again once there is room to. */
  follow(points: readonly Point[]): void {
    if (points.length === 0) return;
    const roomy = this.#scaleFor(this.#around(points), this.#scale) > SLACK * zoomTransform(this.#frame).k;
    if (roomy || !points.every((point) => this.#isInSight(point, EDGE))) this.#slideTo(points);
  }

  /** Keeps the middle where it was if the frame's width has changed, and says whether it has. */
  recentre(): boolean {
    const growth = this.#frame.clientWidth - this.#width;
    this.#width += growth;
    if (growth !== 0) this.#zoom.translateBy(select(this.#frame), growth / 2 / zoomTransform(this.#frame).k, 0);
    return growth !== 0;
  }

  /** Slides to the first thing that can be clicked, if none is in sight. */
  seekAnswers(): void {
    const frame = this.#frame.getBoundingClientRect();
    const points = [...this.#frame.querySelectorAll(ANSWERS)].map((element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      const [x, y] = zoomTransform(this.#frame).invert([left + width / 2 - frame.left, top + height / 2 - frame.top]);
      return { x, y };
    });
    if (points.length > 0 && !points.some((point) => this.#isInSight(point, 0))) this.#slideTo(points.slice(0, 1));
  }
}
