import type { Action, Section, ShipView, Task, View } from 'age-of-sail/captains-sea';
import { capitalised } from 'age-of-sail/core/authoring';
import { Hull } from '../../board/Hull.js';
import { Panel, Tags, Track, upTo } from '../../board/parts.js';
import { fieldOf, type Play, target } from '../../board/play.js';
import { paintOf, titleOf } from './Pennant.js';
import { ask, name } from './rules.js';
import { say } from './words.js';

const SECTIONS = ['portFore', 'starboardFore', 'portAft', 'starboardAft'] as const;

interface Props {
  readonly view: View;
  readonly play: Play<Action>;
  readonly ship: ShipView;
}

function loadInWords({ stage, shot, due }: ShipView['loads'][Section]): string {
  const load = shot ? capitalised(name('shot', shot)) : say(stage);
  return stage === 'loading' ? say('due', { load, due: due ?? '' }) : load;
}

function plotInWords({ plot }: ShipView): string | null {
  if (!plot) return null;
  const { maneuver, paid, cost } = plot;
  return maneuver
    ? say('plot', { maneuver: capitalised(name('maneuver', maneuver)), paid, cost: cost ?? '' })
    : say('hiddenPlot', { paid });
}

function meleeInWords({ melee }: View, { id }: ShipView): string | null {
  const party = [melee?.attacker, melee?.defender].find((it) => it?.ship === id);
  if (!party) return null;
  const { fighting, support, results } = party;
  return say('party', { fighting, support }) + (results.length > 0 ? `: ${results.join(', ')}` : '');
}

/** A ship's display card: her tracks, her four sections and her crew at their tasks. */
export function ShipDisplay({ view, play, ship }: Props) {
  const card = ask().shipCard(view, ship.id);
  const crew = ask().crewSheet(view, ship.id);
  const { colour } = paintOf(view, ship.id);
  const { hullType, hullStrength, firepower, damageCapacity, fightingSailOnly, redBoxes } = card;
  const hers = (field: string, value: string) =>
    target(play, (action) => fieldOf(action, 'ship') === ship.id && fieldOf(action, field) === value);
  // A sealed pick changes nothing until both sides have finished.
  const chosen = (section: Section | undefined, field: 'shot' | 'sail'): string | null => {
    const pick = view.picks.findLast(
      (it) => field in it && fieldOf(it, 'ship') === ship.id && fieldOf(it, 'section') === section,
    );
    return pick ? `✓ ${capitalised(name(field, String(fieldOf(pick, field))))}` : null;
  };
  const station = (task: Task, label: string) => (
    <div className="station" {...hers('task', task)}>
      {label}{' '}
      <b>
        {crew.tasks[task]}
        <small>/{crew.limits[task]}</small>
      </b>
    </div>
  );
  return (
    <Panel title={titleOf(view, ship)} note={say('crewQuality', { quality: ship.quality })} colour={colour}>
      <p className="printed">{say('build', { hullType, hullStrength, firepower, damageCapacity })}</p>
      <Track name={say('rigging')} left={ship.rigging} of={card.rigging} marked={upTo(fightingSailOnly)} />
      <p className="printed">{say('fightingSailOnly', { box: fightingSailOnly })}</p>
      <Track name={say('crew')} left={ship.crew} of={card.crew} marked={redBoxes.map(({ box }) => box)} />
      <p className="printed">
        {say('redBoxes', {
          boxes: redBoxes.map(({ box, penalty }) => (penalty > 0 ? `${box} (−${penalty})` : box)).join(', '),
        })}
      </p>
      <div className="deck">
        <svg viewBox="-20 -58 40 112" aria-hidden="true">
          <Hull length={100} colour={colour} masts={ship.rigging === 0 ? 0 : 3} />
        </svg>
        {SECTIONS.map((section) => (
          <div key={section} className="section" title={name('track', section)}>
            <div className="gun-boxes" title={say('gunBoxes')}>
              {card.sections[section].map(({ long, carronades }, box) => (
                <i key={box} className={box < ship.hull[section] ? undefined : 'lost'}>
                  {long}·{carronades}
                </i>
              ))}
            </div>
            <div className={`load ${ship.loads[section].stage}`} {...hers('section', section)}>
              {chosen(section, 'shot') ?? loadInWords(ship.loads[section])}
            </div>
            {station(`${section}Guns`, say('guns'))}
            {station(`${section}Repair`, say('repair'))}
          </div>
        ))}
      </div>
      <div className="stations">
        {station('sailing', say('sailing'))}
        {station('riggingChange', say('changeSail'))}
        <div className="station">
          {say('melee')} <b>{crew.melee}</b>
        </div>
        {station('riggingRepair', say('repairRigging'))}
      </div>
      <Tags
        tags={[
          ship.fate && say(ship.fate),
          say('morale', { morale: name('morale', ship.morale) }),
          say('sail', { sail: chosen(undefined, 'sail') ?? capitalised(name('sail', ship.sail)) }),
          say('speed', { speed: ship.speed }),
          say('square', { x: ship.x, y: ship.y, position: ship.position }),
          ...(['bow', 'stern'] as const).map((end) => say('chaser', { end, due: ship.chasersDue[end] ?? 0 })),
          plotInWords(ship),
          ship.strain && say('strain', { block: ship.strain.block ?? 0 }),
          ship.onFire && say('onFire'),
          ship.irons && say('inIrons'),
          ship.grapple && say(ship.grapple),
          meleeInWords(view, ship),
          ship.noWear && say('noWear'),
          ship.noBackSail && say('noBackSail'),
        ]}
      />
    </Panel>
  );
}
