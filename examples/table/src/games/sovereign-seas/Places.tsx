// The areas and ports, with the markers in them.

import type { Action, Chart, Reach, View } from 'age-of-sail/sovereign-seas';
import { at } from '../../board/Chart.js';
import { Label } from '../../board/Label.js';
import { COLOURS, colourOf } from '../../board/nations.js';
import { fieldOf, type Play, routeOffer, target, targetOf } from '../../board/play.js';
import { MARKERS } from './components.js';
import { berthOf, centreOf } from './layout.js';
import { name } from './rules.js';
import { say } from './words.js';

interface Props {
  readonly view: View;
  readonly play: Play<Action>;
}

const PITCH = 5.2;
const ROW = 5;

/** A row of squadron markers that begins at the origin. Each has the number that the log gives it, and its ships if they are known. */
function Markers({ view, play, markers, step }: Props & { readonly markers: View['markers']; readonly step: number }) {
  return markers.map(({ side, token, moved, onStation }, place) => {
    const squadron = view.forces[side]?.squadrons.find((it) => it.token === token);
    const printed = squadron && MARKERS.get(squadron.id);
    const isMoving = view.move?.side === side && view.move.token === token;
    return (
      <g
        key={`${side} ${token}`}
        transform={at({ x: (place % ROW) * step, y: Math.floor(place / ROW) * (PITCH + 0.8) + 0.6 })}
        {...target(play, (action) => squadron !== undefined && fieldOf(action, 'squadron') === squadron.id)}
      >
        <title>
          {[say('marker', { token }), squadron && name('squadron', squadron.id), onStation && say('onStation')]
            .filter(Boolean)
            .join(', ')}
        </title>
        <rect className={isMoving ? 'halo pointed' : 'halo'} x="-3" y="-3.4" width="6" height="6.8" rx="0.9" />
        <rect
          className="marker"
          x="-2.3"
          y="-2.7"
          width="4.6"
          height="5.4"
          rx="0.5"
          fill={colourOf(printed?.nation ?? side)}
        />
        <Label className="figures" fill="white" y={-1.15} size={2.7} opacity={moved ? 0.75 : 1}>
          {squadron?.ships.length ?? '?'}
        </Label>
        <rect x="-2.15" y="0.3" width="4.3" height="2.25" fill="#fffbf0" />
        <Label className="token" y={1.42} size={2.5}>
          {token}
        </Label>
        {onStation && <circle cx="2.3" cy="-2.7" r="0.8" fill="white" className="marker" />}
      </g>
    );
  });
}

/** A sea area: its name, its worth, who controls it, and what is there. */
export function AreaPlaque(
  props: Props & { readonly area: Chart['areas'][number]; readonly reach: Reach | undefined },
) {
  const { view, play, area, reach } = props;
  const markers = view.markers.filter((marker) => marker.area === area.id);
  const frigates = (['england', 'europe'] as const).filter((side) => view.frigates[side].includes(area.id));
  const offered = target(play, (action) =>
    action.type === 'stop' ? view.move?.route.at(-1) === area.id : fieldOf(action, 'area') === area.id,
  );
  const far = targetOf(
    play,
    reach?.actions.length ? [routeOffer(reach.actions, say('sailTo', { area: area.name }))] : [],
  );
  const isFought = view.battles.includes(area.id);
  return (
    <g transform={at(centreOf(area))}>
      <g {...(offered.onClick ? offered : far)}>
        <title>{say('area', { name: area.name, vp: area.vp, isEuropes: view.control.includes(area.id) })}</title>
        <circle className="halo" r="4.6" opacity={offered.onClick ? 1 : 0.55} />
        <circle r="2.9" className="marker" fill={view.control.includes(area.id) ? COLOURS.french : '#f4ead2'} />
        <Label size={3.4} fontWeight="bold" fill={view.control.includes(area.id) ? 'white' : '#2a2118'}>
          {area.vp || ''}
        </Label>
      </g>
      <Label className="lettering area-name" size={3.2} y={-5.2}>
        {isFought ? `⚔ ${area.name}` : area.name}
      </Label>
      {isFought && <circle r="3.3" fill="none" stroke="#d3220c" strokeWidth="1.1" pointerEvents="none" />}
      {frigates.map((side) => {
        const count = view.frigates[side].filter((id) => id === area.id).length;
        return (
          <g key={side} transform={`translate(${side === 'england' ? -5.4 : 5.4} 0)`}>
            <title>{say('frigates')}</title>
            <path className="marker" d="M0-2.4L2.2 1.8H-2.2Z" fill={colourOf(side)} />
            <Label className="figures" y={0.6} size={2} fill="white">
              {count > 1 ? count : 'F'}
            </Label>
          </g>
        );
      })}
      <g transform={`translate(${((1 - Math.min(ROW, markers.length)) * PITCH) / 2} 5.6)`}>
        <Markers view={view} play={play} markers={markers} step={PITCH} />
      </g>
    </g>
  );
}

/** A port: its owner and rating, its reserve and its squadrons. */
export function PortPlaque({ view, play, port }: Props & { readonly port: Chart['ports'][number] }) {
  const berth = berthOf(port);
  const side = berth.way;
  const reserve = view.reserves.reduce((sum, it) => sum + (it.port === port.id ? it.ships : 0), 0);
  return (
    <g transform={at(berth)}>
      <g {...target(play, (action) => fieldOf(action, 'port') === port.id)}>
        <title>{say('port', { name: port.name, rating: port.rating, reserve })}</title>
        <circle className="halo" r="2.9" />
        <circle className="marker" r="1.7" fill={port.owner === 'destroyed' ? '#222' : colourOf(port.owner)} />
        <Label className="figures" size={2.1} fill="white">
          {port.rating}
        </Label>
      </g>
      <Label className="lettering" x={side * 2.5} size={2.9} style={{ textAnchor: side > 0 ? 'start' : 'end' }}>
        {port.name}
        {reserve > 0 && ` +${reserve}`}
      </Label>
      <g transform={`translate(${side * 4.6} 3.9)`}>
        <Markers
          view={view}
          play={play}
          markers={view.markers.filter((it) => it.port === port.id)}
          step={side * PITCH}
        />
      </g>
    </g>
  );
}
