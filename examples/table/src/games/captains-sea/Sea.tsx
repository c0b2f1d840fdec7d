import type { Action, ShipView, View } from 'age-of-sail/captains-sea';
import { capitalised } from 'age-of-sail/core/authoring';
import { memo } from 'react';
import { at, Chart } from '../../board/Chart.js';
import { CompassRose, WindDial } from '../../board/CompassRose.js';
import { extentOf } from '../../board/extent.js';
import { Helm, offset } from '../../board/Helm.js';
import { Hull } from '../../board/Hull.js';
import { Label } from '../../board/Label.js';
import { Fact, Panel, upTo } from '../../board/parts.js';
import { type BoardProps, fieldOf, target } from '../../board/play.js';
import { Region } from '../../board/Region.js';
import { berthOf, centreOf, cornersOf, degreesOf, NAME_SIZE, placeOfName } from './geometry.js';
import { paintOf, titleOf } from './Pennant.js';
import { ask, name } from './rules.js';
import { say } from './words.js';

type Props = BoardProps<View, Action>;

const PUFFS = [
  [-0.14, 0.1, 0.26],
  [0.17, 0.12, 0.22],
  [0.02, -0.14, 0.27],
] as const;

const isPlot = (ship: ShipView, maneuver: string) => (action: Action) =>
  action.type === 'plot' && action.ship === ship.id && action.maneuver === maneuver;

/** A ship's broadside arcs. Those of an enemy are only outlined. */
function Arcs({ view, ship, isEnemy }: { readonly view: View; readonly ship: ShipView; readonly isEnemy: boolean }) {
  const squares = ask().firingArcs(view, ship.id);
  return ['port', 'starboard'].map((side) => (
    <Region
      key={side}
      className={isEnemy ? 'enemy-arc' : side}
      cells={squares.filter(({ arc }) => arc === side).map(cornersOf)}
    />
  ));
}

/** The numbers by which the log names each square. */
const Coordinates = memo(({ width, height }: { readonly width: number; readonly height: number }) => (
  <g className="coordinates">
    {upTo(width * height).map((nth) => {
      const square = { x: (nth % width) - (width - 1) / 2, y: Math.ceil(nth / width) - (height + 1) / 2 };
      return (
        <Label key={nth} x={centreOf(square).x} y={centreOf(square).y + 0.38} size={0.16}>
          {`${square.x}, ${square.y}`}
        </Label>
      );
    })}
  </g>
));

function Steering({ view, play, ship }: Pick<Props, 'view' | 'play'> & { readonly ship: ShipView }) {
  const heading = degreesOf(ship.heading);
  const helm = (key: string, degrees: number, test: (action: Action) => boolean) => (
    <Helm
      key={key}
      where={offset(centreOf(ship), degrees, 0.95)}
      radius={0.3}
      degrees={degrees}
      target={target(play, test)}
    />
  );
  return [
    ...ask()
      .controlPanel(view, ship.id)
      .map(({ maneuver, to }) =>
        helm(maneuver, maneuver === 'backSail' ? heading + 180 : degreesOf(to.heading), isPlot(ship, maneuver)),
      ),
    ...(['port', 'starboard'] as const).map((side) =>
      helm(
        side,
        heading + (side === 'port' ? -45 : 45),
        (action) => action.type === 'turn' && action.ship === ship.id && action.to === side,
      ),
    ),
  ];
}

const ControlPanel = ({ view, play, ship }: Pick<Props, 'view' | 'play'> & { readonly ship: ShipView }) => (
  <div className="control-panel">
    <Panel
      title={titleOf(view, ship)}
      note={say('windPosition', { position: ship.position })}
      colour={paintOf(view, ship.id).colour}
    >
      {ask()
        .controlPanel(view, ship.id)
        .map(({ maneuver, cost, barred, needsStrain }) => (
          <div key={maneuver} {...target(play, isPlot(ship, maneuver))}>
            <Fact name={capitalised(name('maneuver', maneuver))}>
              {barred ? say('barred') : needsStrain ? say('strained', { cost }) : cost}
            </Fact>
          </div>
        ))}
    </Panel>
  </div>
);

/** The squares, with the smoke and the ships. */
export function Sea({ view, play, pointed }: Props) {
  const { width, height } = view.charts.map;
  const sheet = { x: -width / 2, y: -height / 2, width, height };
  const named = fieldOf((pointed ?? play.offers[0])?.action ?? null, 'ship');
  const active = view.ships.find(({ id }) => id === named) ?? view.ships.find(({ player }) => player === view.player);
  const isPlotting = play.offers.some(({ action }) => action.type === 'plot');
  const steered = new Set(
    play.offers.map(({ action }) => (action.type === 'plot' || action.type === 'turn') && action.ship),
  );
  const grid = [
    ...upTo(width - 1).map((column) => `M${sheet.x + column} ${sheet.y}v${height}`),
    ...upTo(height - 1).map((row) => `M${sheet.x} ${sheet.y + row}h${width}`),
  ];
  return (
    <Chart
      label={say('sea')}
      views={{ [say('ships')]: extentOf(view.ships.map(centreOf), 4), [say('wholeMap')]: sheet }}
      offers={play.offers}
      bounds={sheet}
      legible={64}
      scales={[15, 160]}
      follow={view.ships.map(centreOf)}
      overlay={
        <>
          <WindDial
            points={upTo(8)}
            degrees={degreesOf(view.wind)}
            caption={say('wind', { towards: name('heading', view.wind) })}
          />
          {isPlotting && active && <ControlPanel view={view} play={play} ship={active} />}
        </>
      }
    >
      <rect className="sea" {...sheet} stroke="#e0b653" strokeWidth="0.08" />
      {view.ships.map(
        (ship) =>
          (ship === active || ship.side !== active?.side) &&
          !ship.fate && <Arcs key={ship.id} view={view} ship={ship} isEnemy={ship !== active} />,
      )}
      <Coordinates width={width} height={height} />
      <path d={grid.join('')} stroke="#2b5a6e55" strokeWidth="0.018" />
      <g opacity="0.5">
        <CompassRose radius={0.48} />
      </g>
      {view.smoke.map((smoke) => (
        <g key={`${smoke.x} ${smoke.y}`} transform={at(centreOf(smoke))}>
          <title>{say('smoke', smoke)}</title>
          <g fill={smoke.smoke2 > 0 ? '#70706c' : '#f3f1ea'} opacity="0.75">
            {PUFFS.map(([cx, cy, r]) => (
              <circle key={cx} cx={cx} cy={cy} r={r * 1.2} />
            ))}
          </g>
        </g>
      ))}
      {view.ships.map((ship) => (
        <g
          key={ship.id}
          transform={`${at(berthOf(view, ship))} rotate(${degreesOf(ship.heading)})`}
          {...target(play, (action) => !('card' in action) && fieldOf(action, 'target', 'ship') === ship.id)}
        >
          <ellipse className="halo" rx="0.36" ry="0.66" />
          <Hull
            length={1.15}
            beam={1.2}
            colour={ship.fate ? '#eee' : paintOf(view, ship.id).colour}
            masts={ship.rigging === 0 ? 0 : 3}
            isFullSail={ship.sail === 'medium'}
          />
          {ship.onFire && <circle r="0.14" fill="#ff7a18" stroke="#ffe14d" strokeWidth="0.06" />}
        </g>
      ))}
      {view.ships.map((ship) => (
        <Steering key={ship.id} view={view} play={play} ship={ship} />
      ))}
      {view.ships.map((ship) => (
        <Label
          key={ship.id}
          className="lettering"
          {...placeOfName(view, ship, steered.has(ship.id) ? 1.2 : 0.75)}
          size={NAME_SIZE}
          fontStyle="italic"
        >
          {titleOf(view, ship)}
        </Label>
      ))}
    </Chart>
  );
}
