// Where the active ship can go, and where a ship can be placed.

import { type Hex, hexCentre, hexKey, sameHex } from 'age-of-sail/core';
import type { Action, Route, Ship, View } from 'age-of-sail/flying-colors';
import { useMemo } from 'react';
import { at } from '../../board/Chart.js';
import { Course } from '../../board/Course.js';
import { Helm, offset } from '../../board/Helm.js';
import { Hull } from '../../board/Hull.js';
import { hexPath } from '../../board/hexes.js';
import { actionsOf, type BoardProps, fieldOf, routeOffer, target, targetOf } from '../../board/play.js';
import type { Offer } from '../../host/protocol.js';
import { colourOfShip, degreesOf, HEX_WIDTH, middleOf } from './geometry.js';
import { ask, name } from './rules.js';
import { say } from './words.js';

type Props = BoardProps<View, Action>;

const isSame = (a: Action | null | undefined, b: Action | undefined): boolean =>
  a?.type === b?.type && fieldOf(a ?? null, 'to', 'hexsides') === fieldOf(b ?? null, 'to', 'hexsides');

/** The actions that are steered by an arrow beside the ship, with where the arrow lies from her bow. */
const HELM: readonly { readonly degrees: number; readonly test: (action: Action) => boolean }[] = [
  { degrees: 0, test: (action) => action.type === 'ahead' || fieldOf(action, 'course') === 'ahead' },
  { degrees: -60, test: (action) => fieldOf(action, 'to', 'course') === 'port' },
  { degrees: 60, test: (action) => fieldOf(action, 'to', 'course') === 'starboard' },
];

/** A route's steps in words, with those that repeat counted. */
function stepsInWords(view: View, { actions }: Route): string {
  const starts = actions.flatMap((action, nth) => (isSame(action, actions[nth - 1]) ? [] : { action, nth }));
  return starts
    .map(({ action, nth }, place) => {
      const to = action.type === 'wear' ? name(view, 'broadside', action.to) : '';
      return say('step', { type: action.type, to, times: (starts[place + 1]?.nth ?? actions.length) - nth });
    })
    .join(' → ');
}

function offerFor(view: View, ship: Ship, route: Route): Offer<Action> {
  const { actions, heading, left, mayEnd, offMap } = route;
  const label = offMap ? say('routeOff', { heading }) : say('route', { heading, left, mayEnd });
  const warning = offMap ? say('leavesMap', { ship: ship.name, isDuel: view.battle.duel !== null }) : null;
  return routeOffer(actions, label, { hints: [stepsInWords(view, route)], warning });
}

/** The hexes that her bow can reach, bright where she may end. A click asks for the heading, if there is a choice. */
export function Moves({ view, play, pointed, ship }: Props & { readonly ship: Ship }) {
  const { offers } = play;
  const destinations = useMemo(() => {
    const isOffered = ({ actions }: Route): boolean => offers.some(({ action }) => isSame(action, actions[0]));
    return (offers.length > 0 ? ask().destinationsOf(view) : []).map(({ hex, routes: all }) => {
      const routes = all.filter(isOffered);
      return { hex, routes, choices: routes.map((route) => offerFor(view, ship, route)) };
    });
  }, [view, offers, ship]);
  const steps = pointed ? actionsOf(pointed) : [];
  const passed = destinations
    .flatMap(({ routes }) => routes)
    .filter(({ actions }) => actions.every((action, nth) => isSame(steps[nth], action)))
    .sort((a, b) => a.actions.length - b.actions.length);
  const ghost = passed.at(-1);
  const heading = degreesOf(ship.heading);
  return (
    <>
      {destinations.map(
        ({ hex, routes, choices }) =>
          routes.length > 0 &&
          !sameHex(hex, ship.bow) && (
            <path
              key={hexKey(hex)}
              className={routes.some(({ mayEnd }) => mayEnd) ? 'spot' : 'spot far'}
              d={hexPath(hexCentre(hex))}
              data-hex={`${hex.q} ${hex.r}`}
              {...targetOf(play, choices)}
            />
          ),
      )}
      {ghost && <Course points={[ship, ...passed].map(({ bow }) => hexCentre(bow))} />}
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
          className={pointed?.action.type === 'deploy' && sameHex(pointed.action.at, hex) ? 'spot pointed' : 'spot'}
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
