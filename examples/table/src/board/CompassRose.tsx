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

/** A dial in the corner of a board, whose arrow flies with the wind. */
export const WindDial = ({ degrees, caption }: { readonly degrees: number; readonly caption: string }) => (
  <figure className="wind">
    <svg viewBox="-11 -11 22 22" aria-hidden="true">
      <g opacity="0.55">
        <CompassRose radius={10} />
      </g>
      <path d="M0-10L4-3 1.3-3.8V6L3 9.5 0 8-3 9.5-1.3 6V-3.8L-4-3Z" style={{ rotate: `${degrees}deg` }} />
    </svg>
    <figcaption>{caption}</figcaption>
  </figure>
);
