import { type Hex, hexCentre, sameHex } from 'age-of-sail/core';
import type { View } from 'age-of-sail/flying-colors';
import { type PointerEvent, type ReactNode, useState } from 'react';
import { Label } from '../../board/Label.js';
import { HEX_WIDTH } from './geometry.js';
import { ask } from './rules.js';
import { say } from './words.js';

/** Letters the hex under the pointer with its terrain, and with the numbers by which the log names it. */
export function Soundings({ view, children }: { readonly view: View; readonly children: ReactNode }) {
  const [hex, setHex] = useState<Hex | null>(null);
  const sound = ({ currentTarget, clientX, clientY }: PointerEvent<SVGGElement>): void => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    const q = Math.round(x / 1.5);
    const under = { q, r: Math.round(y / HEX_WIDTH - q / 2) };
    if (!hex || !sameHex(hex, under)) setHex(under);
  };
  return (
    <g onPointerMove={sound} onPointerLeave={() => setHex(null)}>
      {children}
      {hex && (
        <Label className="lettering" x={hexCentre(hex).x} y={hexCentre(hex).y - 0.6} size={0.55}>
          ({hex.q}, {hex.r}) {say(ask().terrainOf(view, hex))}
        </Label>
      )}
    </g>
  );
}
