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
import { fromPack } from '../../board/pack.js';
import { Fact, Panel, Tags } from '../../board/parts.js';
import { fieldOf, type Play, target, ticksFor } from '../../board/play.js';
import { inWords } from '../../board/words.js';
import { nameOf, nameOfBlock, nameOfObjective, nameOfZone } from './layout.js';
import { isFor } from './Pieces.js';
import { pack } from './pack.js';

interface Props {
  readonly view: View;
  readonly play: Play<Action>;
}

const printedShips = fromPack(defaultPack, (it) => new Map(it.ships.list.map((ship) => [ship.id, ship])));
const printedWinds = fromPack(defaultPack, (it) => new Map(it.winds.list.map((wind) => [wind.id, wind])));
const SIGHTINGS_SHOWN = 5;

/** A date on the turn track. */
export const dateInWords = (date: number | null): string => pack().calendar.turns[(date ?? 0) - 1]?.title ?? 'never';

function ShipRows({ view, play, ships, note }: Props & { readonly ships: readonly Ship[]; readonly note?: string }) {
  return ships.map(({ id, condition }) => (
    <div key={id} className="fact" {...target(play, (action) => fieldOf(action, 'ship') === id)}>
      <span>
        <i className="pip" style={{ background: colourOf(printedShips().get(id)?.nation) }} />
        <i>{printedShips().get(id)?.name}</i> {printedShips().get(id)?.guns}{' '}
        <span className="ticks">{ticksFor(view, 'ship', id)}</span>
      </span>
      <small className={condition}>{[condition !== 'sound' && condition, note].filter(Boolean).join(', ')}</small>
    </div>
  ));
}

const Company = ({ company, ...props }: Props & { readonly company: Omit<Harbour, 'ordinary'> & Partial<Harbour> }) => (
  <>
    {company.admirals.map((id) => (
      <div key={id} {...target(props.play, (action) => fieldOf(action, 'admiral') === id)}>
        <b>⚑ {nameOf(id)}</b> <span className="ticks">{ticksFor(props.view, 'admiral', id)}</span>
      </div>
    ))}
    <ShipRows {...props} ships={company.ships} />
    <ShipRows {...props} ships={company.ordinary ?? []} note="in Ordinary" />
    <ShipRows {...props} ships={company.prizes.map((id) => ({ id, condition: 'sound' }))} note="prize" />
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
            {nameOf(wind)} <small className="quarter">from {printedWinds().get(wind)?.against.join('·')}</small>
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
          ...view.weather.map(({ zone, kind }) => `${inWords(kind)}: ${nameOfZone(zone)}`),
          ...view.convoys.map(({ id, step }) => `${nameOfBlock(id)}: step ${step}`),
          ...view.orders.map(({ id, due }) => `${nameOf(id) || 'Admiralty event'}, due ${dateInWords(due)}`),
          ...view.provisions.map(({ port, maySortie }) => {
            const alike = view.provisions.filter((it) => it.port === port && it.maySortie === maySortie).length;
            return `Provisions: ${nameOf(port)}${maySortie === false ? ', no sortie' : ''}${alike > 1 ? ` ×${alike}` : ''}`;
          }),
          ...view.sites.map(({ id, marker, raided, invaded }) =>
            invaded
              ? `Invaded: ${nameOf(id)}`
              : marker !== 'none' && `${raided === false ? 'No raid' : raided ? 'Raided' : 'Raided?'}: ${nameOf(id)}`,
          ),
          view.conseil?.some(Boolean) && `Conseil: ${view.conseil.map((marker) => nameOf(marker) || '–').join(', ')}`,
          view.directives.held && `Directive: ${nameOfObjective(view.directives.held)}`,
          scenario.rules.invasions && `Barges: ${inWords(view.barges)}`,
          view.tension > 0 && `Tension: ${pack().admiralty.tension[view.tension]}`,
          ...view.frigatesAway.map(({ returns }) => returns && `Frigate due ${dateInWords(returns)}`),
          view.fever && 'Yellow Jack',
          view.losses.sunk.length > 0 && `${view.losses.sunk.length} sunk`,
          ...(scenario.goals?.list ?? []).map(({ id, kind }) => `Allied goal: ${kind} at ${nameOf(id)}`),
        ]}
      />
      {view.objectives.length > 0 && (
        <details>
          <summary>Objectives (Napoleon · Pitt)</summary>
          {view.objectives.map((it) => (
            <Fact key={it.id} name={nameOfObjective(it.id)}>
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
                ({ date, place, report }) =>
                  `${dateInWords(date)}, ${describePlace(place, pack())}: ${describeReport(report)}`,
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
            title={nameOfBlock(block.id)}
            note={describePlace(block.place, pack())}
            colour={colour}
            target={target(play, (action) => isFor(action, block))}
          >
            {block.bound && <Fact name="Bound for">{nameOf(block.bound)}</Fact>}
            <Company view={view} play={play} company={block} />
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
            <Company view={view} play={play} company={harbour} />
          </Panel>
        ))}
      {view.player !== 'british' && view.northSea && (
        <Panel title="North Sea Fleet" note="in open view" colour={colourOf('british')}>
          <Company view={view} play={play} company={{ ...view.northSea, prizes: [] }} />
        </Panel>
      )}
    </>
  );
}

/** The battle in progress, as much of it as the viewer sees. */
export function Battle({ view, play }: Props) {
  const { battle } = view;
  if (!battle) return null;
  return (
    <section className="spread">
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
          <Tags
            tags={[
              ships.length === 0 && `${size.least}–${size.most} ships`,
              battle.round > 0 && inWords(tactic),
              battle.round > 0 && `Sail: ${sail}`,
            ]}
          />
          <ShipRows view={view} play={play} ships={ships} />
        </Panel>
      ))}
    </section>
  );
}
