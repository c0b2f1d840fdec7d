import { offset } from './Helm.js';
import { Label } from './Label.js';

/** An eight-pointed rose around the origin. */
export const CompassRose = ({ radius }: { readonly radius: number }) => (
  <g transform={`scale(${radius / 10})`} stroke="#3a2f20" strokeWidth="0.15" strokeLinejoin="round">
    <circle r="7.6" fill="#f4ead288" />
    <circle r="6.8" fill="none" />
    {[45, 135, 225, 315, 0, 90, 180, 270].map((angle) => (
      <g key={angle} transform={`rotate(${angle}) scale(${angle % 90 ? 0.68 : 1})`}>
        <path d="M0-10L1.5-1.5 0 0Z" fill={angle === 0 ? '#9d2a20' : '#3a2f20'} />
        <path d="M0-10L-1.5-1.5 0 0Z" fill="#f4ead2" />
      </g>
    ))}
  </g>
);

interface Props {
  readonly degrees: number;
  readonly caption: string;
  /** The names of the directions, clockwise from the top. */
  readonly points: readonly (string | number)[];
}

/** A dial in the corner of a board, whose arrow flies with the wind. */
export const WindDial = ({ degrees, caption, points }: Props) => (
  <figure className="wind">
    <svg viewBox="-15 -15 30 30" aria-hidden="true">
      <circle r="14.6" fill="#f4ead2" stroke="#7c6a45" strokeWidth="0.4" />
      <g opacity="0.3">
        <CompassRose radius={9.5} />
      </g>
      {points.map((point, place) => (
        <Label key={point} size={4.4} {...offset({ x: 0, y: 0 }, (360 * place) / points.length, 12)}>
          {point}
        </Label>
      ))}
      <path d="M0-10L4-3 1.3-3.8V6L3 9.5 0 8-3 9.5-1.3 6V-3.8L-4-3Z" transform={`rotate(${degrees})`} />
    </svg>
    <figcaption>{caption}</figcaption>
  </figure>
);
