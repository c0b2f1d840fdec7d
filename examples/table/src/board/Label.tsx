import type { SVGProps } from 'react';

const FULL_SIZE = 40;

interface Props extends SVGProps<SVGTextElement> {
  readonly x?: number;
  readonly y?: number;
  /** Its height in the board's units. */
  readonly size: number;
  /** The width that it must fit. */
  readonly squeezeTo?: number | undefined;
}

/** Text on a board. It is set large and scaled down, because browsers round the metrics of tiny type. */
export const Label = ({ x = 0, y = 0, size, squeezeTo, ...text }: Props) => (
  <text
    {...text}
    fontSize={FULL_SIZE}
    textLength={squeezeTo && (squeezeTo * FULL_SIZE) / size}
    lengthAdjust="spacingAndGlyphs"
    transform={`translate(${x} ${y}) scale(${size / FULL_SIZE})`}
  />
);
