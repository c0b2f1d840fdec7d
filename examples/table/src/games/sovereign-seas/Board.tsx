import { type Action, defaultPack, type View } from 'age-of-sail/sovereign-seas';
import { Chart } from '../../board/Chart.js';
import { Course } from '../../board/Course.js';
import { Dock } from '../../board/Dock.js';
import { extentOf } from '../../board/extent.js';
import { upTo } from '../../board/parts.js';
import { actionsOf, type BoardProps, fieldOf } from '../../board/play.js';
import { AREAS, PORTS } from './components.js';
import { Battle, Reorganization, Squadrons } from './Forces.js';
import { berthOf, centreOf } from './layout.js';
import { AreaPlaque, PortPlaque } from './Places.js';
import { pointOf } from './projection.js';
import { Surplus, War } from './War.js';
import { World } from './World.js';
import { say } from './words.js';
import './world.css';
import { ask } from './rules.js';

const between = (west: number, north: number, east: number, south: number) =>
  extentOf([pointOf({ lon: west, lat: north }), pointOf({ lon: east, lat: south })], 6);

const VIEWS = {
  atlantic: between(-96, 68, 32, 8),
  europe: between(-22, 62, 26, 31),
  indies: between(2, 26, 150, -48),
  all: extentOf(defaultPack.areas.list.map(pointOf), 30),
};

/** A view with the other seat's forces in it too. */
const withBoth = (view: View, other: View): View => ({
  ...view,
  forces: { england: view.forces.england ?? other.forces.england, europe: view.forces.europe ?? other.forces.europe },
});

/** Sovereign of the Seas: the world chart, the year track and the squadron displays. */
export default function Board({ view: own, otherView, play, pointed }: BoardProps<View, Action>) {
  const view = otherView ? withBoth(own, otherView) : own;
  const { areas, ports } = ask().chartOf(view);
  const { war, year, move } = view;
  const isSailing = play.offers.some(({ action }) => action.type === 'move');
  const reaches = isSailing && move?.squadron ? ask().reachableAreas(view, move.squadron) : [];
  const steps = pointed ? actionsOf(pointed) : [];
  const course = [move?.route.at(-1), ...steps.map((step) => step.type === 'move' && step.area)].flatMap(
    (id) => AREAS.get(id || '') ?? [],
  );
  const last = steps.at(-1) ?? null;
  const [area, port] = [AREAS.get(String(fieldOf(last, 'area'))), PORTS.get(String(fieldOf(last, 'port')))];
  const marked = area ? centreOf(area) : port && berthOf(port);
  const lastMarked = view.events.flatMap((event) => ('token' in event && 'area' in event && event.area) || []).at(-1);
  const scene = AREAS.get(view.battle?.area ?? move?.route.at(-1) ?? lastMarked ?? '');
  const isReorganizing = view.pending.some(({ kind }) => kind === 'reorganize');
  return (
    <>
      <Dock
        offers={play.offers}
        spread={
          view.battle ? (
            <Battle view={view} play={play} />
          ) : (
            isReorganizing && <Reorganization view={view} play={play} />
          )
        }
      >
        <Surplus view={view} />
        <War view={view} />
        {!isReorganizing && <Squadrons view={view} play={play} />}
      </Dock>
      <section className="strip" aria-label={say('yearTrack')}>
        {upTo(war.lastYear - war.firstYear + 1)
          .map((nth) => war.firstYear + nth - 1)
          .map((box) => (
            <div key={box} aria-current={box === year} className={box < year ? 'past' : ''}>
              {box}
            </div>
          ))}
      </section>
      <Chart
        label={say('world')}
        offers={play.offers}
        views={Object.fromEntries(Object.entries(VIEWS).map(([id, extent]) => [say.term(id), extent]))}
        // Where one player left the chart could tell the next what he did in secret.
        opening={String(view.player)}
        legible={3.2}
        scales={[1, 14]}
        follow={scene ? [centreOf(scene)] : []}
      >
        <World />
        <Course points={course.map(centreOf)} />
        {marked && <circle className="halo pointed" cx={marked.x} cy={marked.y} r="4.6" />}
        {areas.map((area) => (
          <AreaPlaque
            key={area.id}
            view={view}
            play={play}
            area={area}
            reach={reaches.find((it) => it.area === area.id)}
          />
        ))}
        {ports.map((port) => (
          <PortPlaque key={port.id} view={view} play={play} port={port} />
        ))}
      </Chart>
    </>
  );
}
