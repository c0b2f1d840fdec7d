// A turn of Flying Colors has dozens of broadsides, so they are told together rather than one to a line.
import { capitalised, countOf, listOf, must } from 'age-of-sail/core/authoring';
import type { GameEvent, View } from 'age-of-sail/flying-colors';
import { type Narrator, tellOnly } from '../../../cli/narrate.js';

type Fired = Extract<GameEvent, { type: 'fired' }>;

const SHOTS_NAMED = 3;
const tellFates = tellOnly([
  'dismasted',
  'struck',
  'captured',
  'sank',
  'exploded',
  'commanderLost',
  'leftMap',
  'broke',
]);
const weight = ({ hits }: Fired): number => hits.hull + hits.rigging + hits.marines;

/** Trafalgar has two Neptunes and two Swiftsures, which the game's own sentences tell apart in the same way. */
function shipName({ ships }: View, id: string): string {
  const { name, nation } = must(ships.find((ship) => ship.id === id));
  return ships.some((ship) => ship.name === name && ship.nation !== nation) ? `${name} (${capitalised(nation)})` : name;
}

/** The side that a ship fought for. The view may be from after her capture, and a prize does not fire. */
function firstSideOf({ ships, sides }: View, id: string): string | undefined {
  const { side, captured } = must(ships.find((ship) => ship.id === id));
  return captured ? sides.find((other) => other.id !== side)?.id : side;
}

const shotText = (view: View, shot: Fired): string =>
  `${shipName(view, shot.ship)} ${shot.rake ? 'rakes' : 'fires on'} ${shipName(view, shot.target)} for ${weight(shot)}`;

/** Each side's gunnery in one line, with its heaviest shots, and then every ship and commander that was lost. */
export const tellBattle: Narrator = (entries, anyView) => {
  const view = anyView as View;
  const shots = (entries.map(({ event }) => event) as GameEvent[]).flatMap((event) =>
    event.type === 'fired' ? { event, side: firstSideOf(view, event.ship) } : [],
  );
  const gunnery = view.sides.flatMap(({ id, name }) => {
    const own = shots.filter(({ side }) => side === id).sort((a, b) => weight(b.event) - weight(a.event));
    if (own.length === 0) return [];
    const hits = own.reduce((sum, { event }) => sum + weight(event), 0);
    const heaviest = own.slice(0, SHOTS_NAMED).map(({ event }) => shotText(view, event));
    return `The ${name} score ${countOf(hits, 'hit')} with ${countOf(own.length, 'shot')}. ${listOf(heaviest)}.`;
  });
  return [
    ...(gunnery.length > 0 ? gunnery : ['The fleets manoeuvre, and no gun is fired.']),
    ...tellFates(entries, view),
  ];
};
