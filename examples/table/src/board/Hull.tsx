const OUTLINE = 'M0-50C10-40 14-24 14-4C14 18 12 36 9 47Q0 50-9 47C-12 36-14 18-14-4C-14-24-10-40 0-50Z';
const MASTS = [-24, 0, 25];

interface Props {
  readonly length: number;
  readonly colour: string;
  /** How many of her three masts stand. */
  readonly masts?: number;
  readonly isFullSail?: boolean;
  /** Widens her, for a ship that is drawn small. */
  readonly beam?: number;
}

/** A ship seen from above, heading up the page, with her middle at the origin. */
export function Hull({ length, colour, masts = 3, isFullSail = false, beam = 1 }: Props) {
  const yard = isFullSail ? 24 : 17;
  const belly = isFullSail ? 22 : 13;
  return (
    <g transform={`scale(${(beam * length) / 100} ${length / 100})`} strokeLinejoin="round">
      <path d={OUTLINE} fill="#0003" transform="translate(2.5 2.5)" />
      <path d="M0-46V-57" stroke="#2a1c0e" strokeWidth="2" />
      <path className="outline" d={OUTLINE} fill={colour} stroke="#1b140c" strokeWidth="1.6" />
      <path className="planks" d={OUTLINE} fill="#dcc08a" transform="scale(.42 .8)" />
      {MASTS.map((y, mast) =>
        mast < masts ? (
          <path key={y} d={`M${-yard} ${y}q${yard} ${-belly} ${2 * yard} 0z`} fill="#fffdf4" stroke="#2a1c0e" />
        ) : (
          <circle key={y} cy={y} r="2.4" fill="#2a1c0e" />
        ),
      )}
    </g>
  );
}
