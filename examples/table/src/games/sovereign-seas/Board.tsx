import { type Action, chartOf, defaultPack, reachableAreas, type View } from 'age-of-sail/sovereign-seas';
import { Chart } from '../../board/Chart.js';
import { Dock } from '../../board/Dock.js';
import { extentOf } from '../../board/extent.js';
import { colourOf } from '../../board/nations.js';
import { Fact, Panel, upTo } from '../../board/parts.js';
import { type BoardProps, fieldOf } from '../../board/play.js';
import { inWords } from '../../board/words.js';
import { AREAS, PORTS } from './components.js';
import { Battle, Reorganization, Squadrons } from './Forces.js';
import { berthOf, centreOf } from './layout.js';
import { AreaPlaque, PortPlaque } from './Places.js';
import { pointOf } from './projection.js';
import { World } from './World.js';
import './world.css';
import { pack } from './pack.js';

const between = (west: number, north: number, east: number, south: number) =>
  extentOf([pointOf({ lon: west, lat: north }), pointOf({ lon: east, lat: south })], 6);

const VIEWS = {
  Atlantic: between(-96, 68, 32, 8),
  Europe: between(-22, 62, 26, 31),
  Indies: between(2, 26, 150, -48),
  World: extentOf(defaultPack.areas.list.map(pointOf), 30),
};

/** Sovereign of the Seas: the world chart, the year track and the squadron displays. */
export default function Board({ view, play, pointed }: BoardProps<View, Action>) {
  const { areas, ports } = chartOf(view, pack());
  const { war, year, move } = view;
  const isSailing = play.offers.some(({ action }) => action.type === 'move');
  const reaches = isSailing && move?.squadron ? reachableAreas(view, move.squadron, pack()) : [];
  const [area, port] = [AREAS.get(String(fieldOf(pointed, 'area'))), PORTS.get(String(fieldOf(pointed, 'port')))];
  const marked = area ? centreOf(area) : port && berthOf(port);
  const scene = AREAS.get(view.battle?.area ?? move?.route.at(-1) ?? '');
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
        <Panel title={war.title} note={inWords(view.phase)}>
          <Fact name="Victory points">
            England {view.vp.england} · Europe {view.vp.europe}
          </Fact>
          {view.side !== view.player && view.side && <Fact name="You play">{inWords(view.side)}</Fact>}
          {typeof move?.pointsLeft === 'number' && <Fact name="Movement points left">{move.pointsLeft}</Fact>}
          <Fact name="Frigates">
            England {view.frigateAllowance.england} · Europe {view.frigateAllowance.europe}
          </Fact>
          {view.navies.map(({ nation, ships, leaders }) => (
            <div key={nation} className="fact">
              <span>
                <i className="pip" style={{ background: colourOf(nation) }} />
                {inWords(nation)}
              </span>
              <span>
                {ships} of the line, {leaders} ⚑
              </span>
            </div>
          ))}
        </Panel>
        {!isReorganizing && <Squadrons view={view} play={play} />}
      </Dock>
      <section className="strip" aria-label="Year track">
        {upTo(war.lastYear - war.firstYear + 1)
          .map((nth) => war.firstYear + nth - 1)
          .map((box) => (
            <div key={box} aria-current={box === year} className={box < year ? 'past' : ''}>
              {box}
            </div>
          ))}
      </section>
      <Chart
        label="The world"
        offers={play.offers}
        views={VIEWS}
        // Where one player left the chart could tell the next what he did in secret.
        opening={String(view.player)}
        legible={3.2}
        scales={[1, 14]}
        follow={scene ? [centreOf(scene)] : []}
      >
        <World />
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
