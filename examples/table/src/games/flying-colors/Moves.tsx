// Where the active ship can go, and where a ship can be placed.
import { type Hex, hexCentre, hexKey, sameHex } from 'age-of-sail/core';
import { type Action, type Route, routesOf, type Ship, type View } from 'age-of-sail/flying-colors';
import { useMemo, useState } from 'react';
import { at } from '../../board/Chart.js';
import { Helm, offset } from '../../board/Helm.js';
import { Hull } from '../../board/Hull.js';
import { hexPath } from '../../board/hexes.js';
import { type BoardProps, fieldOf, target } from '../../board/play.js';
import { colourOfShip, degreesOf, HEX_WIDTH, middleOf } from './geometry.js';

type Props = BoardProps<View, Action>;

const isSame = (a: Action | null | undefined, b: Action | undefined): boolean =>
  a?.type === b?.type && fieldOf(a ?? null, 'to', 'hexsides') === fieldOf(b ?? null, 'to', 'hexsides');

/** The actions that are steered by an arrow beside the ship, with where the arrow lies from her bow. */
const HELM: readonly { readonly degrees: number; readonly test: (action: Action) => boolean }[] = [
  { degrees: 0, test: (action) => action.type === 'ahead' || fieldOf(action, 'course') === 'ahead' },
  { degrees: -60, test: (action) => fieldOf(action, 'to', 'course') === 'port' },
  { degrees: 60, test: (action) => fieldOf(action, 'to', 'course') === 'starboard' },
];

/** The hexes that her bow can reach, bright where she may stop, and the helm for single steps. */
export function Moves({ view, play, pointed, ship }: Props & { readonly ship: Ship }) {
  const [hovered, setHovered] = useState<Route | null>(null);
  const { routes, best } = useMemo(() => {
    const isOffered = ({ actions }: Route): boolean => play.offers.some(({ action }) => isSame(action, actions[0]));
    const routes = play.offers.length > 0 ? routesOf(view).filter(isOffered) : [];
    const best = new Map<number, Route>();
    for (const route of routes.toSorted((a, b) => Number(b.mayEnd) - Number(a.mayEnd))) {
      if (!best.has(hexKey(route.bow)) && !sameHex(route.bow, ship.bow)) best.set(hexKey(route.bow), route);
    }
    return { routes, best };
  }, [view, play, ship]);
  const ghost =
    routes.find((route) => route === hovered) ??
    routes.find(({ actions }) => actions.length === 1 && isSame(pointed, actions[0]));
  const heading = degreesOf(ship.heading);
  return (
    <>
      {[...best].map(([key, route]) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: the list of answers serves the keyboard
        <path
          key={key}
          className={route.mayEnd ? 'spot' : 'spot far'}
          d={hexPath(hexCentre(route.bow))}
          data-target="route"
          onClick={() => play.take(...route.actions)}
          onMouseEnter={() => setHovered(route)}
          onMouseLeave={() => setHovered(null)}
        />
      ))}
      {ghost && (
        <g
          transform={`${at(middleOf(ship, ghost))} rotate(${degreesOf(ghost.heading)})`}
          opacity="0.55"
          pointerEvents="none"
        >
          <Hull length={ship.counter.size === 'large' ? 3.1 : 1.5} beam={1.2} colour={colourOfShip(view, ship)} />
        </g>
      )}
      {HELM.map(({ degrees, test }) => (
        <Helm
          key={degrees}
          where={offset(hexCentre(ship.bow), heading + degrees, HEX_WIDTH * 0.9)}
          radius={0.55}
          degrees={heading + degrees}
          target={target(play, test)}
        />
      ))}
    </>
  );
}

/** The hexes where a ship may be placed at set-up. */
export const berthsIn = ({ offers }: Props['play']): readonly Hex[] =>
  offers.flatMap(({ action }) => (action.type === 'deploy' ? action.at : []));

/** The places and headings on offer at set-up. */
export function Deployment({ view, play, pointed }: Props) {
  const { deploying } = view;
  return (
    <>
      {[...new Map(berthsIn(play).map((hex) => [hexKey(hex), hex]))].map(([key, hex]) => (
        <path
          key={key}
          className={pointed?.type === 'deploy' && sameHex(pointed.at, hex) ? 'spot pointed' : 'spot'}
          d={hexPath(hexCentre(hex))}
          {...target(play, (action) => action.type === 'deploy' && sameHex(action.at, hex))}
        />
      ))}
      {deploying && <path className="spot pointed" d={hexPath(hexCentre(deploying))} />}
      {deploying &&
        [1, 2, 3, 4, 5, 6].map((heading) => (
          <Helm
            key={heading}
            where={offset(hexCentre(deploying), degreesOf(heading), HEX_WIDTH)}
            radius={0.6}
            degrees={degreesOf(heading)}
            target={target(play, (action) => action.type === 'face' && action.heading === heading)}
          />
        ))}
    </>
  );
}
