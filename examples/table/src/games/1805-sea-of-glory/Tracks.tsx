// The winds, the victory conditions, and the other tracks beside the chart.
import type { View } from 'age-of-sail/1805-sea-of-glory';
import type { ReactNode } from 'react';
import { colourOf } from '../../board/nations.js';
import { Fact, Panel, Tags } from '../../board/parts.js';
import { Conditions } from '../../page/Score.js';
import { ask, name, pack } from './rules.js';
import { say } from './words.js';

const SIGHTINGS_SHOWN = 5;

function markersOf(view: View): readonly unknown[] {
  const { scenario, activation, provisions } = view;
  const watched = view.player === 'british' ? view.intelligence.masts.map(({ port }) => port) : [];
  return [
    activation &&
      say('activation', {
        side: name('side', activation.side),
        kind: activation.kind,
        allowance: activation.allowance,
      }),
    ...view.weather.map(({ zone, kind }) => `${say(kind)}: ${name('zone', zone)}`),
    ...watched.map((port) => {
      const count = ask().blockadeMinimum(view, port);
      return count > 0 && say('blockade', { count, port: name('port', port) });
    }),
    ...view.convoys.map(({ id, step }) => say('convoy', { block: name('blockTitle', id), step })),
    ...view.orders.map(({ id, due }) =>
      say('due', { what: id ? name('order', id) : say('admiraltyEvent'), date: name('date', due) }),
    ),
    ...provisions.map(({ port, maySortie }) => {
      const count = provisions.filter((it) => it.port === port && it.maySortie === maySortie).length;
      return say('provisions', { port: name('port', port), maySortie: String(maySortie), count });
    }),
    ...view.sites.map(
      ({ id, marker, raided, invaded }) =>
        (invaded || marker !== 'none') &&
        say('site', { state: invaded ? 'invaded' : String(raided), site: name('destination', id) }),
    ),
    view.conseil?.some(Boolean) &&
      say('conseil', { markers: view.conseil.map((it) => (it ? name('destination', it) : '–')).join(', ') }),
    view.directives.held && say('directive', { area: name('objective', view.directives.held) }),
    scenario.rules.invasions && say('barges', { barges: view.barges }),
    view.tension > 0 && say('tension', { step: name('tension', view.tension) }),
    ...view.frigatesAway.map(({ returns }) =>
      returns && returns <= scenario.lastTurn ? say('frigateDue', { date: name('date', returns) }) : say('frigateGone'),
    ),
    view.fever && name('happening', 'yellowJack'),
    view.losses.sunk.length > 0 && say('sunk', { count: view.losses.sunk.length }),
  ];
}

function arrivalInWords({ turn, side, place, ships, ordinary, admirals }: View['scenario']['forces'][number]): string {
  const count = ships.length + ordinary.length;
  const forces = [...(count > 0 ? [say('ships', { count })] : []), ...admirals.map((id) => `⚑ ${name('admiral', id)}`)];
  const where =
    place.kind === 'track'
      ? name('track', place.track)
      : 'port' in place
        ? name('port', place.port)
        : ask().describePlace(place);
  return say('arrival', {
    date: name('date', turn ?? 0),
    place: where,
    side: name('side', side),
    forces: forces.join(' '),
  });
}

/** A list that is folded away until it is wanted. An empty one is left out. */
const Folder = ({ title, children }: { readonly title: string; readonly children: readonly ReactNode[] }) =>
  children.length > 0 && (
    <details>
      <summary>{title}</summary>
      {children}
    </details>
  );

/** The winds, manpower, objectives and other tracks. */
export function Tracks({ view }: { readonly view: View }) {
  const { scenario, manpower } = view;
  const moving = view.blocks.find(({ move }) => move?.status === 'moving');
  const points = (value: number | null, isTaken: boolean): string => `${value ?? '?'}${isTaken ? ' ✓' : ''}`;
  const arrivals = scenario.forces
    .filter(({ turn }) => (turn ?? 0) > view.date)
    .sort((a, b) => (a.turn ?? 0) - (b.turn ?? 0));
  return (
    <Panel title={name('date', view.date)} note={say('initiative', { side: name('seat', view.initiative) })}>
      {Object.entries(view.winds)
        .filter(([area]) => !scenario.waters || scenario.waters.area === area)
        .map(([area, wind]) => (
          <Fact key={area} name={say.term(area)}>
            {name('wind', wind)}{' '}
            <small className="quarter">
              {say('windFrom', {
                points:
                  pack()
                    .winds.list.find(({ id }) => id === wind)
                    ?.against.join('·') ?? '',
              })}
            </small>
          </Fact>
        ))}
      <Fact name={say('chitsDrawn')}>
        {view.drawn.length}/{scenario.chits.length}
      </Fact>
      {moving && <Fact name={say('movementLeft')}>{moving.move?.left}</Fact>}
      {scenario.rules.manpower && (
        <Fact name={say('manpower')}>
          {(['british', 'french', 'spanish'] as const).map((nation) => (
            <span key={nation} title={name('nation', nation)}>
              {' '}
              <i className="pip" style={{ background: colourOf(nation) }} />
              {manpower.level[nation]}
            </span>
          ))}
        </Fact>
      )}
      <Tags tags={markersOf(view)} />
      {scenario.goals && (
        <details open>
          <summary>{say('goals')}</summary>
          <Conditions conditions={ask().scoreSheet(view).conditions} />
        </details>
      )}
      <Folder title={say('objectives')}>
        {view.objectives.map((it) => (
          <Fact key={it.id} name={name('objective', it.id)}>
            {points(it.napoleon, it.napoleonTaken)} · {points(it.pitt, it.pittTaken)}
          </Fact>
        ))}
      </Folder>
      <Folder title={say('defences')}>
        {pack()
          .sites.list.filter(({ id }) => view.sites.some((site) => site.id === id))
          .map(({ id, defence }) => (
            <Fact key={id} name={name('destination', id)}>
              {defence}
            </Fact>
          ))}
      </Folder>
      <Folder title={say('arrivals')}>
        {arrivals.map((force) => (
          <p key={force.id}>{arrivalInWords(force)}</p>
        ))}
      </Folder>
      <Folder title={say('sightings')}>
        {view.intelligence.sightings.slice(-SIGHTINGS_SHOWN).map(({ date, place, report }, nth) => (
          <p key={nth}>{`${name('date', date)}, ${ask().describePlace(place)}: ${ask().describeReport(report)}`}</p>
        ))}
      </Folder>
    </Panel>
  );
}
