import { NativeSelect } from '@mantine/core';
import { capitalised } from 'age-of-sail/core/authoring';
import type { Ship, View } from 'age-of-sail/flying-colors';
import { Fact, Panel, Tags, Track } from '../../board/parts.js';
import { colourOfShip } from './geometry.js';
import { ask, name } from './rules.js';
import { say } from './words.js';

interface Props {
  readonly view: View;
  readonly ship: Ship;
}

function markersOf({ view, ship }: Props): readonly unknown[] {
  const { dismasted, vulnerable, adrift } = ask().conditionOf(view, ship.id);
  const joined = (how: 'grappled' | 'fouled' | 'tows' | 'towedBy', other: string | null | undefined) =>
    other && say(how, { other: name(view, 'ship', other) });
  const links = view.links.filter(({ ships }) => ships.includes(ship.id));
  return [
    ship.status !== 'afloat' && say(ship.status),
    ship.damaged && say('damaged'),
    vulnerable && say('vulnerable'),
    dismasted && say('dismasted'),
    adrift && say('adrift'),
    ship.onFire && say('onFire'),
    ship.captured ? say('prize') : ship.struck && say('struck'),
    ...(['grappled', 'fouled'] as const).flatMap((how) =>
      links.map(
        (link) =>
          link[how] &&
          joined(
            how,
            link.ships.find((id) => id !== ship.id),
          ),
      ),
    ),
    joined('tows', ship.tows),
    joined('towedBy', ship.towedBy),
    ship.aground && say('aground'),
    ship.anchor && say('anchored'),
    ship.counter.oars && say('oars'),
    ship.fullSail && say('fullSail'),
    ship.fired.port && say('portFired'),
    ship.fired.starboard && say('starboardFired'),
    view.phase === 'activations' && ship.command === null && say('outOfCommand'),
    ...view.effects.map((effect) => effect.ship === ship.id && capitalised(name(view, 'use', effect.use))),
  ];
}

/** All that is printed on one ship's counter and her commanders', and her markers. */
export function ShipCard({ view, ship, onSelect }: Props & { readonly onSelect: (ship: string) => void }) {
  const { face, hullLeft, marines, audacity } = ask().conditionOf(view, ship.id);
  const { attitude, left, allowance } = ask().movementOf(view, ship.id);
  const { back, points } = ship.counter;
  const aboard = view.commanders.filter((commander) => commander.ship === ship.id && !commander.lost);
  const title = (
    <NativeSelect
      variant="unstyled"
      size="xs"
      aria-label={say('ship')}
      value={ship.id}
      onChange={({ target }) => onSelect(target.value)}
      data={view.ships.map((it) => ({ value: it.id, label: it.name }))}
    />
  );
  return (
    <div className="ship-card">
      <Panel
        title={title}
        note={say('nationAndPoints', { nation: name(view, 'nation', ship.nation), points })}
        colour={ship.struck ? '#6c6558' : colourOfShip(view, ship)}
      >
        <Fact name={say('rate')}>{say('rateMarks', { ...face, rate: face.rate ?? '–' })}</Fact>
        <Track name={say('hull')} left={hullLeft} of={face.capacity} />
        <Track name={say('marines')} left={marines} of={face.marines} />
        {!ship.damaged && (
          <p className="reverse">
            {say('back')}: {say('backValues', { rate: back.rate ?? '–', hull: back.capacity, marines: back.marines })}
          </p>
        )}
        <Fact name={say('riggingHits')}>{ship.riggingHits}</Fact>
        <Fact name={say('audacity')}>{audacity}</Fact>
        <Fact name={say(attitude)}>{say('points', { left, allowance })}</Fact>
        {aboard.map(({ id, rank, admiral, wounded, values, ...commander }) => (
          <p key={id}>
            <b>
              ⚑ {commander.name} {'★'.repeat(rank)}
            </b>{' '}
            {say('commander', { ...values[wounded ? 'wounded' : 'fit'], points: values.points, admiral, wounded })}
          </p>
        ))}
        <Tags tags={markersOf({ view, ship })} />
      </Panel>
    </div>
  );
}
