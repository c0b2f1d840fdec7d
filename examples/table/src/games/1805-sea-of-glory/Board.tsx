import type { Action, ChartHex, Place, View } from 'age-of-sail/1805-sea-of-glory';
import { useMemo } from 'react';
import { Chart } from '../../board/Chart.js';
import { Course } from '../../board/Course.js';
import { Dock } from '../../board/Dock.js';
import { extentOf } from '../../board/extent.js';
import { hexPath } from '../../board/hexes.js';
import { upTo } from '../../board/parts.js';
import { actionsOf, type BoardProps, fieldOf, routeOffer, target, targetOf } from '../../board/play.js';
import { Battle, Fleets } from './Displays.js';
import { boxOf, centreOf, LEAST_WIDTH, spotOf } from './layout.js';
import { Blocks, Goals, Ports } from './Pieces.js';
import { Sheets, Weather } from './Sheets.js';
import { Tracks } from './Tracks.js';
import { say } from './words.js';
import './chart.css';
import { ask, name, pack } from './rules.js';

type Props = BoardProps<View, Action>;

/** The hexes that can be clicked: those that an offer names, and those that the moving block can reach. */
function Spots({ view, play, pointed, hexes }: Omit<Props, 'otherView'> & { readonly hexes: readonly ChartHex[] }) {
  const hexOf = (action: Action): unknown =>
    'place' in action ? ask().hexOfPlace(view, action.place) : fieldOf(action, 'hex', 'site', 'destination', 'marker');
  const { offers } = play;
  const named = new Set(offers.map(({ action }) => hexOf(action)));
  const routes = useMemo(
    () =>
      offers.some(({ action }) => action.type === 'sail' || action.type === 'declare') ? ask().routesOf(view) : [],
    [view, offers],
  );
  const mover = view.blocks.find(({ move }) => move?.status === 'moving');
  const steps = pointed ? actionsOf(pointed).map(hexOf) : [];
  const course = [mover && ask().hexOfPlace(view, mover.place), ...steps].flatMap(
    (id) => hexes.find((hex) => hex.id === id) ?? [],
  );
  const spots = hexes.map((hex) => {
    const d = hexPath(centreOf(hex));
    if (named.has(hex.id)) {
      const className = steps.at(-1) === hex.id ? 'spot pointed' : 'spot';
      return <path key={hex.id} className={className} d={d} {...target(play, (action) => hexOf(action) === hex.id)} />;
    }
    const route = routes.find((it) => it.hex === hex.id && it.path.length > 0);
    if (!route) return null;
    // The block only sails there. Whether it then halts or goes on is a further answer.
    const actions = route.actions.slice(0, route.actions.findLastIndex(({ type }) => type === 'sail') + 1);
    const warning = actions.map((action) => ask().warningFor(view, action)?.text).at(-1) ?? null;
    const offer = routeOffer(actions, say('sailTo', { hex: hex.id }), { warning });
    return <path key={hex.id} className="spot far" d={d} {...targetOf(play, [offer])} />;
  });
  return (
    <>
      {spots}
      {mover && <Course points={course.map(centreOf)} />}
    </>
  );
}

/** A month's first turn shows the month, and the others only what tells them from it. */
const shortly = (date: string): string => /^(.+)(?: I|上旬)$/.exec(date)?.[1] ?? date.replace(/^\S+[ 月]|旬$/g, '');

/** A view with the other seat's blocks, ports and chits in it too. */
function withBoth(view: View, other: View): View {
  const [british, allied] = view.player === 'british' ? [view, other] : [other, view];
  return {
    ...allied,
    player: view.player,
    intelligence: view.intelligence,
    blocks: [...view.blocks, ...other.blocks],
    harbours: { ...view.harbours, ...other.harbours },
    contacts: [],
    orders: british.orders,
    objectives: allied.objectives.map((it, nth) => ({ ...it, pitt: british.objectives[nth]?.pitt ?? null })),
  };
}

function viewsOf(hexes: readonly ChartHex[]) {
  const part = (test: (hex: ChartHex) => boolean) => extentOf(hexes.filter(test).map(centreOf), 1.7);
  const areas = new Set(hexes.map(({ area }) => area));
  const atlantic = part(({ area }) => area === 'atlantic');
  return {
    [say('atlantic')]: { ...atlantic, width: LEAST_WIDTH },
    ...(areas.has('westIndies') && {
      [say('mediterranean')]: part(({ area }) => area === 'mediterranean'),
      [say('westIndies')]: part(({ area }) => area === 'westIndies'),
    }),
    [say('all')]: extentOf(
      [
        ...hexes.map(centreOf),
        { x: atlantic.x + LEAST_WIDTH, y: atlantic.y + 2 },
        boxOf('toEurope', pack().tracks.toEurope.boxes.length),
      ],
      2.5,
    ),
  };
}

/** Where the play is. */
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
  if (block) return [block.place];
  // Nothing is asked of the viewer's blocks, so the chart shows what has just happened.
  return view.events
    .flatMap((event) => (event.type === 'moved' ? event.to : 'place' in event ? event.place : []))
    .slice(-1);
}

/** 1805: the turn track, the charts with their blocks, and the fleet displays. */
export default function Board({ view: own, otherView, play, pointed }: Props) {
  const view = otherView ? withBoth(own, otherView) : own;
  const { scenario, date } = view;
  const waters = JSON.stringify(scenario.waters);
  // Each view is a fresh copy, but only its waters matter here
  const hexes = useMemo(() => ask().chartHexes(view), [waters]);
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
      <section className="strip calendar" aria-label={say('turnTrack')}>
        {dates.map((box) => (
          <div key={box} aria-current={box === date} className={box < date ? 'past' : ''} title={name('date', box)}>
            {dates.length <= 12 ? name('date', box) : shortly(name('date', box))}
          </div>
        ))}
      </section>
      <Chart
        label={say('charts')}
        offers={play.offers}
        views={views}
        // Where one player left the chart could tell the next what he did in secret.
        opening={String(view.player)}
        legible={16}
        bounds={views[say('all')]}
        scales={[5, 70]}
        follow={battleHex ? [centreOf(battleHex)] : places.flatMap((place) => spotOf(view, byId, place) ?? [])}
      >
        <Sheets hexes={hexes} />
        <Weather view={view} hexes={hexes} />
        <Goals view={view} hexes={byId} />
        <Spots pointed={pointed} view={view} play={play} hexes={hexes} />
        <Ports view={view} play={play} hexes={byId} />
        <Blocks view={view} play={play} hexes={byId} pointed={pointed?.action ?? null} />
      </Chart>
    </>
  );
}
