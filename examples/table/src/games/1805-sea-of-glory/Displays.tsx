// The fleet displays beside the chart, and the battle board.
import { type Action, defaultPack, type Harbour, type Ship, type View } from 'age-of-sail/1805-sea-of-glory';
import { byId, capitalised } from 'age-of-sail/core/authoring';
import { colourOf } from '../../board/nations.js';
import { fromPack } from '../../board/pack.js';
import { Fact, Panel, Tags } from '../../board/parts.js';
import { fieldOf, type Play, target, ticksFor } from '../../board/play.js';
import { isFor } from './Pieces.js';
import { ask, name } from './rules.js';
import { say } from './words.js';

interface Props {
  readonly view: View;
  readonly play: Play<Action>;
}

const printed = fromPack(defaultPack, ({ ships, admirals }) => ({
  ships: byId(ships.list),
  classes: byId(ships.classes),
  admirals: byId(admirals.list),
}));

function ShipRows({ view, play, ships, note }: Props & { readonly ships: readonly Ship[]; readonly note?: string }) {
  return ships.map(({ id, condition }) => {
    const counter = printed().ships.get(id);
    const face = condition === 'wrecked' ? null : printed().classes.get(counter?.class ?? '')?.[condition];
    return (
      <div key={id} className="fact" {...target(play, (action) => fieldOf(action, 'ship') === id)}>
        <span>
          <i className="pip" style={{ background: colourOf(counter?.nation) }} />
          <i>{counter?.name}</i> <small>{counter?.guns}</small>{' '}
          <span className="ticks">{ticksFor(view, 'ship', id)}</span>
        </span>
        <span className={condition} title={say('counter')}>
          <small>{[condition !== 'sound' && say(condition), note].filter(Boolean).join(', ')}</small>{' '}
          {face && `${face.attack}·${face.defence}`}
        </span>
      </div>
    );
  });
}

function AdmiralRow({ view, play, id }: Props & { readonly id: string }) {
  const { seniority = 0, seamanship = 0, command = 0, ability } = printed().admirals.get(id) ?? {};
  return (
    <div {...target(play, (action) => fieldOf(action, 'admiral') === id)}>
      <b>⚑ {name('admiral', id)}</b> <span className="ticks">{ticksFor(view, 'admiral', id)}</span>{' '}
      <small>{say('admiral', { seniority, seamanship, command, ability: ability ?? '' })}</small>
    </div>
  );
}

const Company = ({ company, ...props }: Props & { readonly company: Omit<Harbour, 'ordinary'> & Partial<Harbour> }) => (
  <>
    {company.admirals.map((id) => (
      <AdmiralRow key={id} {...props} id={id} />
    ))}
    <ShipRows {...props} ships={company.ships} />
    <ShipRows {...props} ships={company.ordinary ?? []} note={say('inOrdinary')} />
    <ShipRows {...props} ships={company.prizes.map((id) => ({ id, condition: 'wrecked' }))} note={say('prize')} />
  </>
);

/** What the viewer's own fleets and ports hold. */
export function Fleets({ view, play }: Props) {
  return (
    <>
      {view.blocks
        .filter(({ ships, prizes }) => ships.length + prizes.length > 0)
        .map((block) => (
          <Panel
            key={`${block.side} ${block.id}`}
            title={name('blockTitle', block.id)}
            note={ask().describePlace(block.place)}
            colour={colourOf(block.side)}
            target={target(play, (action) => isFor(action, block))}
          >
            {block.bound && <Fact name={say('boundFor')}>{name('destination', block.bound)}</Fact>}
            <Tags
              tags={[
                say('strength', {
                  ships: block.ships.length,
                  firepower: ask().strengthOf(block.side, block).firepower,
                }),
              ]}
            />
            <Company view={view} play={play} company={block} />
          </Panel>
        ))}
      {Object.entries(view.harbours)
        .filter(([, harbour]) => Object.values(harbour).flat().length > 0)
        .map(([port, harbour]) => (
          <Panel
            key={port}
            title={name('port', port)}
            note={say('inPort')}
            target={target(play, (action) => fieldOf(action, 'port') === port)}
          >
            <Company view={view} play={play} company={harbour} />
          </Panel>
        ))}
      {!view.blocks.some(({ side }) => side === 'british') && view.northSea && (
        <Panel title={name('blockTitle', 'north-sea')} note={say('inOpenView')} colour={colourOf('british')}>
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
        {say('battle', { isOff: battle.port !== null, place: battle.port ? name('port', battle.port) : battle.hex })}
        {battle.round > 0 && say('round', { round: battle.round, mostRounds: battle.mostRounds })}
        {battle.combat && `: ${name('combat', battle.combat)}`}
      </h2>
      {Object.entries(battle.lines).map(([side, { commander, size, ships, tactic, sail }]) => (
        <Panel
          key={side}
          title={commander.admiral ? name('admiral', commander.admiral) : name('side', side)}
          note={battle.windward === side && say('toWindward')}
          colour={colourOf(side)}
        >
          <Tags
            tags={[
              say('ratings', { seamanship: commander.seamanship, command: commander.command }),
              ships.length === 0 && say('size', size),
              battle.round > 0 && name('tactic', tactic),
              battle.round > 0 && capitalised(name('sail', sail)),
            ]}
          />
          <ShipRows view={view} play={play} ships={ships} />
        </Panel>
      ))}
    </section>
  );
}
