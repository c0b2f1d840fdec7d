// A turn of Flying Colors has dozens of broadsides, so they are told together rather than one to a line.
import { countOf, listOf, must } from 'age-of-sail/core/authoring';
import type { GameEvent, View } from 'age-of-sail/flying-colors';
import { type Narrator, tellOnly, type Voice } from '../../../cli/narrate.js';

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

/** The summary's own sentences. */
interface Phrases {
  readonly quiet: string;
  namesake(ship: string, nation: string): string;
  shot(ship: string, target: string, hits: number, isRake: boolean): string;
  gunnery(side: string, hits: number, shots: number, heaviest: readonly string[]): string;
}

const PHRASES: Readonly<Record<Voice['language'], Phrases>> = {
  en: {
    quiet: 'The fleets manoeuvre, and no gun is fired.',
    namesake: (ship, nation) => `${ship} (${nation})`,
    shot: (ship, target, hits, isRake) => `${ship} ${isRake ? 'rakes' : 'fires on'} ${target} for ${hits}`,
    gunnery: (side, hits, shots, heaviest) =>
      `The ${side} score ${countOf(hits, 'hit')} with ${countOf(shots, 'shot')}. ${listOf(heaviest)}.`,
  },
  ja: {
    quiet: '両艦隊は機動するのみで、砲撃はなかった。',
    namesake: (ship, nation) => `${ship}（${nation}）`,
    shot: (ship, target, hits, isRake) => `${ship}が${target}を${isRake ? '縦射' : '砲撃'}して${hits}ヒット`,
    gunnery: (side, hits, shots, heaviest) =>
      `${side}は${shots}回の砲撃で${hits}ヒットを与えた。${heaviest.join('、')}。`,
  },
};

/** Trafalgar has two Neptunes and two Swiftsures, which the game's own sentences tell apart in the same way. */
function shipName(view: View, id: string, voice: Voice): string {
  const { name, nation } = must(view.ships.find((ship) => ship.id === id));
  const hasNamesake = view.ships.some((ship) => ship.name === name && ship.nation !== nation);
  return hasNamesake ? PHRASES[voice.language].namesake(name, voice.name(view, 'nation', nation)) : name;
}

/** The side that a ship fought for. The view may be from after her capture, and a prize does not fire. */
function firstSideOf({ ships, sides }: View, id: string): string | undefined {
  const { side, captured } = must(ships.find((ship) => ship.id === id));
  return captured ? sides.find((other) => other.id !== side)?.id : side;
}

/** Each side's gunnery in one line, with its heaviest shots, and then every ship and commander that was lost. */
export const tellBattle: Narrator = (entries, anyView, voice) => {
  const view = anyView as View;
  const phrases = PHRASES[voice.language];
  const shotText = (shot: Fired): string =>
    phrases.shot(
      shipName(view, shot.ship, voice),
      shipName(view, shot.target, voice),
      weight(shot),
      Boolean(shot.rake),
    );
  const shots = (entries.map(({ event }) => event) as GameEvent[]).flatMap((event) =>
    event.type === 'fired' ? { event, side: firstSideOf(view, event.ship) } : [],
  );
  const gunnery = view.sides.flatMap(({ id, name }) => {
    const own = shots.filter(({ side }) => side === id).sort((a, b) => weight(b.event) - weight(a.event));
    if (own.length === 0) return [];
    const hits = own.reduce((sum, { event }) => sum + weight(event), 0);
    const heaviest = own.slice(0, SHOTS_NAMED).map(({ event }) => shotText(event));
    // The scenario's name for a side is English.
    const side = voice.language === 'en' ? name : voice.name(view, 'seat', id, name);
    return phrases.gunnery(side, hits, own.length, heaviest);
  });
  return [...(gunnery.length > 0 ? gunnery : [phrases.quiet]), ...tellFates(entries, view, voice)];
};
