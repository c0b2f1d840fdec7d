import {
  type Action,
  crewSheet,
  type Section,
  type ShipView,
  shipCard,
  type Task,
  type View,
} from 'age-of-sail/captains-sea';
import { Hull } from '../../board/Hull.js';
import { colourOf } from '../../board/nations.js';
import { Panel, Tags, Track } from '../../board/parts.js';
import { fieldOf, type Play, target } from '../../board/play.js';
import { inWords } from '../../board/words.js';

const SECTIONS = ['portFore', 'starboardFore', 'portAft', 'starboardAft'] as const;

interface Props {
  readonly view: View;
  readonly play: Play<Action>;
  readonly ship: ShipView;
}

function loadInWords({ stage, shot, due }: ShipView['loads'][Section]): string {
  if (stage === 'empty') return 'Empty';
  return stage === 'loaded' ? inWords(shot ?? 'loaded') : `${inWords(shot ?? 'loading')}, at ${due}`;
}

function plotInWords({ plot }: ShipView): string | null {
  if (!plot) return null;
  return plot.maneuver
    ? `${inWords(plot.maneuver)}: ${plot.paid} of ${plot.cost}`
    : `Hidden maneuver: ${plot.paid} paid`;
}

function meleeInWords({ melee }: View, { id }: ShipView): string | null {
  const party = [melee?.attacker, melee?.defender].find((it) => it?.ship === id);
  if (!party) return null;
  const dice = party.results.length > 0 ? `; dice ${party.results.join(', ')}` : '';
  return `${party.fighting} fighting, ${party.support} in support${dice}`;
}

/** A ship's display card: her tracks, her four sections and her crew at their tasks. */
export function ShipDisplay({ view, play, ship }: Props) {
  const card = shipCard(view, ship.id);
  const crew = crewSheet(view, ship.id);
  const colour = colourOf(view.sides[ship.side].name);
  const hers = (field: string, value: string) =>
    target(play, (action) => fieldOf(action, 'ship') === ship.id && fieldOf(action, field) === value);
  // A sealed pick changes nothing until both sides have finished.
  const chosen = (section: Section | undefined, field: 'shot' | 'sail'): string | null => {
    const pick = view.picks.findLast(
      (it) => field in it && fieldOf(it, 'ship') === ship.id && fieldOf(it, 'section') === section,
    );
    return pick ? `✓ ${inWords(String(fieldOf(pick, field)))}` : null;
  };
  const station = (task: Task, name: string) => (
    <div className="station" {...hers('task', task)}>
      {name} <b>{crew.tasks[task]}</b>
    </div>
  );
  return (
    <Panel title={ship.name} note={`${ship.quality} crew`} colour={colour}>
      <Track name="Rigging" left={ship.rigging} of={card.rigging} />
      <Track name="Crew" left={ship.crew} of={card.crew} />
      <div className="deck">
        <svg viewBox="-20 -58 40 112" aria-hidden="true">
          <Hull length={100} colour={colour} masts={ship.rigging === 0 ? 0 : 3} />
        </svg>
        {SECTIONS.map((section) => (
          <div key={section} className="section" title={inWords(section)}>
            <div className="gun-boxes" title="Long guns · carronades">
              {card.sections[section].map(({ long, carronades }, box) => (
                <i key={box} className={box < ship.hull[section] ? undefined : 'lost'}>
                  {long}·{carronades}
                </i>
              ))}
            </div>
            <div className={`load ${ship.loads[section].stage}`} {...hers('section', section)}>
              {chosen(section, 'shot') ?? loadInWords(ship.loads[section])}
            </div>
            {station(`${section}Guns`, 'Guns')}
            {station(`${section}Repair`, 'Repair')}
          </div>
        ))}
      </div>
      <div className="stations">
        {station('sailing', 'Sailing')}
        {station('riggingChange', 'Change sail')}
        <div className="station">
          Melee <b>{crew.melee}</b>
        </div>
        {station('riggingRepair', 'Repair rigging')}
      </div>
      <Tags
        tags={[
          ship.fate && inWords(ship.fate),
          `Morale: ${inWords(ship.morale).toLowerCase()}`,
          `${chosen(undefined, 'sail') ?? inWords(ship.sail)} sail`,
          `Speed ${ship.speed}`,
          plotInWords(ship),
          ship.strain && `Strain ${ship.strain.block ?? 'hidden'}`,
          ship.onFire && 'On fire',
          ship.irons && 'In irons',
          ship.grapple && inWords(ship.grapple),
          meleeInWords(view, ship),
          ship.noWear && 'No wear',
          ship.noBackSail && 'No back sail',
        ]}
      />
    </Panel>
  );
}
