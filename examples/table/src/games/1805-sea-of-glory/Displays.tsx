// The tracks and fleet displays beside the chart, and the battle board.
import {
  type Action,
  defaultPack,
  describePlace,
  describeReport,
  type Harbour,
  type Ship,
  type View,
} from 'age-of-sail/1805-sea-of-glory';
import { colourOf } from '../../board/nations.js';
import { Fact, Panel, Tags } from '../../board/parts.js';
import { fieldOf, type Play, target } from '../../board/play.js';
import { inWords } from '../../board/words.js';
import { nameOf } from './layout.js';
import { isFor } from './Pieces.js';

interface Props {
  readonly view: View;
  readonly play: Play<Action>;
}

const SHIPS = new Map(defaultPack.ships.list.map((ship) => [ship.id, ship]));
const SIGHTINGS_SHOWN = 5;

/** A date on the turn track. */
export const dateInWords = (date: number | null): string =>
  defaultPack.calendar.turns[(date ?? 0) - 1]?.title ?? 'never';

function ShipRows({
  play,
  ships,
  note,
}: Pick<Props, 'play'> & { readonly ships: readonly Ship[]; readonly note?: string }) {
  return ships.map(({ id, condition }) => (
    <div key={id} className="fact" {...target(play, (action) => fieldOf(action, 'ship') === id)}>
      <span>
        <i className="pip" style={{ background: colourOf(SHIPS.get(id)?.nation) }} />
        <i>{SHIPS.get(id)?.name}</i> {SHIPS.get(id)?.guns}
      </span>
      <small className={condition}>{[condition !== 'sound' && condition, note].filter(Boolean).join(', ')}</small>
    </div>
  ));
}

const Company = ({
  play,
  company,
}: Pick<Props, 'play'> & { readonly company: Omit<Harbour, 'ordinary'> & Partial<Harbour> }) => (
  <>
    {company.admirals.map((id) => (
      <div key={id} {...target(play, (action) => fieldOf(action, 'admiral') === id)}>
        <b>⚑ {nameOf(id)}</b>
      </div>
    ))}
    <ShipRows play={play} ships={company.ships} />
    <ShipRows play={play} ships={company.ordinary ?? []} note="in Ordinary" />
    <ShipRows play={play} ships={company.prizes.map((id) => ({ id, condition: 'sound' }))} note="prize" />
  </>
);

/** The winds, manpower, objectives and other tracks. */
export function Tracks({ view }: Pick<Props, 'view'>) {
  const { scenario, activation, manpower } = view;
  const moving = view.blocks.find(({ move }) => move?.status === 'moving');
  const points = (value: number | null, isTaken: boolean): string => `${value ?? '?'}${isTaken ? ' ✓' : ''}`;
  return (
    <Panel title={dateInWords(view.date)} note={`${inWords(view.initiative)} initiative`}>
      {Object.entries(view.winds)
        .filter(([area]) => !scenario.waters || scenario.waters.area === area)
        .map(([area, wind]) => (
          <Fact key={area} name={area === 'westIndies' ? 'West Indies' : inWords(area)}>
            {nameOf(wind)}
          </Fact>
        ))}
      <Fact name="Chits drawn">
        {view.drawn.length} of {scenario.chits.length}
      </Fact>
      {moving && <Fact name="Movement left">{moving.move?.left}</Fact>}
      {scenario.rules.manpower && (
        <Fact name="Manpower">
          {(['british', 'french', 'spanish'] as const).map((nation) => (
            <span key={nation} title={inWords(nation)}>
              {' '}
              <i className="pip" style={{ background: colourOf(nation) }} />
              {manpower.level[nation]}
            </span>
          ))}
        </Fact>
      )}
      <Tags
        tags={[
          activation &&
            `${inWords(activation.side)} ${activation.kind} move${activation.allowance ? `: ${activation.allowance}` : ''}`,
          ...view.weather.map(({ zone, kind }) => `${inWords(kind)}: ${inWords(zone)}`),
          ...view.convoys.map(({ id, step }) => `${nameOf(id)}: step ${step}`),
          ...view.orders.map(({ id, due }) => `${nameOf(id) || 'Admiralty event'}, due ${dateInWords(due)}`),
          ...view.provisions.map(
            ({ port, maySortie }) => `Provisions: ${nameOf(port)}${maySortie === false ? ', no sortie' : ''}`,
          ),
          ...view.sites.map(({ id, marker, raided, invaded }) =>
            invaded
              ? `Invaded: ${nameOf(id)}`
              : marker !== 'none' && `${raided === false ? 'No raid' : raided ? 'Raided' : 'Raided?'}: ${nameOf(id)}`,
          ),
          view.conseil?.some(Boolean) && `Conseil: ${view.conseil.map((marker) => nameOf(marker) || '–').join(', ')}`,
          view.directives.held && `Directive: ${nameOf(view.directives.held)}`,
          scenario.rules.invasions && `Barges: ${inWords(view.barges)}`,
          view.tension > 0 && `Tension: ${defaultPack.admiralty.tension[view.tension]}`,
          view.fever && 'Yellow Jack',
          view.losses.sunk.length > 0 && `${view.losses.sunk.length} sunk`,
          ...(scenario.goals?.list ?? []).map(({ id, kind }) => `Allied goal: ${kind} at ${nameOf(id)}`),
        ]}
      />
      {view.objectives.length > 0 && (
        <details>
          <summary>Objectives (Napoleon · Pitt)</summary>
          {view.objectives.map((it) => (
            <Fact key={it.id} name={nameOf(it.id)}>
              {points(it.napoleon, it.napoleonTaken)} · {points(it.pitt, it.pittTaken)}
            </Fact>
          ))}
        </details>
      )}
      {view.intelligence.sightings.length > 0 && (
        <details>
          <summary>Latest sightings</summary>
          <p className="sightings">
            {view.intelligence.sightings
              .slice(-SIGHTINGS_SHOWN)
              .map(
                ({ date, place, report }) => `${dateInWords(date)}, ${describePlace(place)}: ${describeReport(report)}`,
              )
              .join('\n')}
          </p>
        </details>
      )}
    </Panel>
  );
}

/** What the viewer's own fleets and ports hold. */
export function Fleets({ view, play }: Props) {
  const colour = colourOf(view.player);
  return (
    <>
      {view.blocks
        .filter(({ ships, prizes }) => ships.length + prizes.length > 0)
        .map((block) => (
          <Panel
            key={block.id}
            title={nameOf(block.id)}
            note={describePlace(block.place)}
            colour={colour}
            target={target(play, (action) => isFor(action, block))}
          >
            {block.bound && <Fact name="Bound for">{nameOf(block.bound)}</Fact>}
            <Company play={play} company={block} />
          </Panel>
        ))}
      {Object.entries(view.harbours)
        .filter(([, harbour]) => Object.values(harbour).flat().length > 0)
        .map(([port, harbour]) => (
          <Panel
            key={port}
            title={nameOf(port)}
            note="in port"
            target={target(play, (action) => fieldOf(action, 'port') === port)}
          >
            <Company play={play} company={harbour} />
          </Panel>
        ))}
    </>
  );
}

/** The battle in progress, as much of it as the viewer sees. */
export function Battle({ view: { battle }, play }: Props) {
  if (!battle) return null;
  return (
    <section className="battle">
      <h2>
        Battle {battle.port ? `off ${nameOf(battle.port)}` : `in ${battle.hex}`}
        {battle.round > 0 && `, round ${battle.round} of ${battle.mostRounds}`}
        {battle.combat && `: ${inWords(battle.combat)}`}
      </h2>
      {Object.entries(battle.lines).map(([side, { commander, size, ships, tactic, sail }]) => (
        <Panel
          key={side}
          title={nameOf(commander.admiral) || inWords(side)}
          note={battle.windward === side && 'to windward'}
          colour={colourOf(side)}
        >
          <Tags tags={[`${size.least}–${size.most} ships`, battle.round > 0 && `${inWords(tactic)}, ${sail}`]} />
          <ShipRows play={play} ships={ships} />
        </Panel>
      ))}
    </section>
  );
}
