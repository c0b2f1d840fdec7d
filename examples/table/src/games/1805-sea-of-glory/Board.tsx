import {
  type Action,
  type ChartHex,
  chartHexes,
  hexOfPlace,
  type Place,
  routesOf,
  type View,
} from 'age-of-sail/1805-sea-of-glory';
import { useMemo } from 'react';
import { Chart } from '../../board/Chart.js';
import { Dock } from '../../board/Dock.js';
import { extentOf } from '../../board/extent.js';
import { hexPath } from '../../board/hexes.js';
import { upTo } from '../../board/parts.js';
import { type BoardProps, fieldOf, target } from '../../board/play.js';
import { Battle, dateInWords, Fleets, Tracks } from './Displays.js';
import { boxOf, centreOf, LEAST_WIDTH, spotOf } from './layout.js';
import { Blocks, Goals, Ports } from './Pieces.js';
import { Sheets, Weather } from './Sheets.js';
import './chart.css';
import { pack } from './pack.js';

type Props = BoardProps<View, Action>;

/** The hexes that can be clicked: those that an offer names, and those that the moving block can reach. */
function Spots({ view, play, pointed, hexes }: Props & { readonly hexes: readonly ChartHex[] }) {
  const hexOf = (action: Action): unknown =>
    'place' in action
      ? hexOfPlace(view, action.place, pack())
      : fieldOf(action, 'hex', 'site', 'destination', 'marker');
  const named = new Set(play.offers.map(({ action }) => hexOf(action)));
  const routes = play.offers.some(({ action }) => action.type === 'sail') ? routesOf(view, pack()) : [];
  return hexes.map((hex) => {
    const d = hexPath(centreOf(hex));
    if (named.has(hex.id))
      return (
        <path
          key={hex.id}
          className={pointed && hexOf(pointed) === hex.id ? 'spot pointed' : 'spot'}
          d={d}
          {...target(play, (action) => hexOf(action) === hex.id)}
        />
      );
    const endings = routes.filter((route) => route.hex === hex.id && route.path.length > 0);
    const [route] = endings;
    if (!route) return null;
    // Where the move can end in several ways, the block only sails there, and its owner is asked.
    const actions = endings.length > 1 ? route.actions.slice(0, -1) : route.actions;
    // biome-ignore lint/a11y/noStaticElementInteractions: the list of answers serves the keyboard
    return <path key={hex.id} className="spot far" d={d} data-target="route" onClick={() => play.take(...actions)} />;
  });
}

/** A month's first turn shows the month, and the others their numerals. */
const shortly = (date: string): string => (date.endsWith(' I') ? date.slice(0, -2) : date.replace(/^\S+ /, ''));

function viewsOf(hexes: readonly ChartHex[]) {
  const part = (test: (hex: ChartHex) => boolean) => extentOf(hexes.filter(test).map(centreOf), 1.7);
  const areas = new Set(hexes.map(({ area }) => area));
  const atlantic = part(({ area }) => area === 'atlantic');
  return {
    Atlantic: { ...atlantic, width: LEAST_WIDTH },
    ...(areas.has('westIndies') && {
      Mediterranean: part(({ area }) => area === 'mediterranean'),
      'West Indies': part(({ area }) => area === 'westIndies'),
    }),
    All: extentOf(
      [
        ...hexes.map(centreOf),
        { x: atlantic.x + LEAST_WIDTH, y: atlantic.y + 2 },
        boxOf('toEurope', pack().tracks.toEurope.boxes.length),
      ],
      2.5,
    ),
  };
}

/** Where the present question is being played out. */
function placesInQuestion({ view, play }: Pick<Props, 'view' | 'play'>): readonly Place[] {
  const { forming, searching } = view;
  const posts = play.offers.flatMap(({ action }) => (action.type === 'post' ? action.place : []));
  if (posts.length > 0) return posts;
  if (searching) return [searching.place];
  if (forming?.port && forming.purpose !== 'sendHome') return [{ kind: 'port', port: forming.port }];
  const named = new Set(
    [
      forming?.block,
      ...play.offers.map(({ action }) => action.type !== 'removeFog' && fieldOf(action, 'block')),
    ].filter(Boolean),
  );
  const block = view.blocks.find(({ id, move }) => move?.status === 'moving' || (named.size === 1 && named.has(id)));
  return block ? [block.place] : [];
}

/** 1805: the turn track, the charts with their blocks, and the fleet displays. */
export default function Board({ view, play, pointed }: Props) {
  const { scenario, date } = view;
  const waters = JSON.stringify(scenario.waters);
  // Each view is a fresh copy, but only its waters matter here
  const hexes = useMemo(() => chartHexes(view, pack()), [waters]);
  const byId = useMemo(() => new Map(hexes.map((hex) => [hex.id, hex])), [hexes]);
  const views = viewsOf(hexes);
  const places = placesInQuestion({ view, play });
  const battleHex = byId.get(view.battle?.hex ?? '');
  const dates = upTo(scenario.lastTurn - scenario.firstTurn + 1).map((nth) => scenario.firstTurn + nth - 1);
  return (
    <>
      <Dock offers={play.offers} spread={view.battle && <Battle view={view} play={play} />}>
        <Tracks view={view} />
        <Fleets view={view} play={play} />
      </Dock>
      <section className="strip calendar" aria-label="Turn track">
        {dates.map((box) => (
          <div key={box} aria-current={box === date} className={box < date ? 'past' : ''} title={dateInWords(box)}>
            {dates.length <= 12 ? dateInWords(box) : shortly(dateInWords(box))}
          </div>
        ))}
      </section>
      <Chart
        label="The charts"
        offers={play.offers}
        views={views}
        // Where one player left the chart could tell the next what he did in secret.
        opening={String(view.player)}
        legible={16}
        bounds={views.All}
        scales={[5, 70]}
        follow={battleHex ? [centreOf(battleHex)] : places.flatMap((place) => spotOf(view, byId, place) ?? [])}
      >
        <Sheets hexes={hexes} />
        <Weather view={view} hexes={hexes} />
        <Goals view={view} hexes={byId} />
        <Spots pointed={pointed} view={view} play={play} hexes={hexes} />
        <Ports view={view} play={play} hexes={byId} />
        <Blocks view={view} play={play} hexes={byId} pointed={pointed} />
      </Chart>
    </>
  );
}
