// Shorthands for the layouts and actions that the tests of several rules share. All go through the public `position`.
import { must } from '@age-of-sail/core/authoring';
import { applyScripted, type Driving, type Script } from '@age-of-sail/core/testing';
import type { SovereignSeas } from '../game.js';
import { SIDES, type Side } from '../model/nations.js';
import type { Ship } from '../model/pieces.js';
import type { Action, State } from '../rules/index.js';
import { type Layout, position } from './index.js';
import { game, pack } from './plain-counters.js';
import type { LaidShip, LaidSquadron } from './schema.js';

type Rolls = Script<SovereignSeas>;

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

/** Reads a line such as `e1:E3 e2+2 e3..e6`: a leader follows a colon, and damage a plus. */
export function line(text: string): Ship[] {
  return text
    .split(' ')
    .filter(Boolean)
    .flatMap((word): Ship[] => {
      const [, letter, from, to] = /^(\w)(\d+)\.\.\w(\d+)$/.exec(word) ?? [];
      if (letter)
        return upTo(Number(to) - Number(from) + 1).map((n) => ({
          id: `${letter}${Number(from) + n}`,
          damage: 0,
          leader: null,
        }));
      const [, id, damage = 0, leader = null] = must(/^([\w-]+)(?:\+(\d+))?(?::([\w-]+))?$/.exec(word));
      return [{ id: must(id), damage: Number(damage), leader }];
    });
}

/** One side's squadrons, as `[port or area, line]`. They take England's or France's markers in order. */
type Fleet = readonly (readonly [place: string | null, ships: string, more?: Partial<LaidSquadron>])[];

/** A layout, with a shorter way to write its forces. */
export interface Sketch extends Layout {
  readonly england?: Fleet;
  readonly europe?: Fleet;
  /** Reserve ships, by port; `new` for those that have none yet. */
  readonly reserves?: Readonly<Record<string, string>>;
  /** The ships that began the year in a neutral port. */
  readonly beganNeutral?: readonly string[];
}

/** The position of a sketch, with the plain counters. */
export function sketched({ england = [], europe = [], reserves = {}, beganNeutral = [], ...layout }: Sketch): State {
  const ships: LaidShip[] = [];
  const lay = (text: string, place: Partial<LaidShip>) => {
    for (const { id, damage, leader } of line(text))
      ships.push({
        id,
        damage,
        ...(leader && { leader }),
        ...(beganNeutral.includes(id) && { beganNeutral: true }),
        ...place,
      });
  };
  const squadrons = SIDES.flatMap((side) =>
    ({ england, europe })[side].map(([place, text, more], index) => {
      const id = more?.id ?? `${side === 'england' ? side : 'france'}-${index + 1}`;
      lay(text, { squadron: id });
      const isPort = pack.ports.list.some((port) => port.id === place);
      return { id, ...(place && { [isPort ? 'port' : 'area']: place }), ...more };
    }),
  );
  for (const [port, text] of Object.entries(reserves)) lay(text, port === 'new' ? { status: 'new' } : { port });
  return position({ ...layout, squadrons, ships: [...ships, ...(layout.ships ?? [])] }, game);
}

type Builders = { [Each in Action as Each['type']]: (fields?: Omit<Each, 'type' | 'player'>) => Action };

const actionsOf = (player: Side) =>
  new Proxy({}, { get: (_target, type) => (fields: object) => ({ type, player, ...fields }) }) as Builders;

/** England's actions, as in `en.sail({ squadron })`. */
export const en = actionsOf('england');
/** Europe's actions. */
export const eu = actionsOf('europe');

/** Plays actions with these rolls, which must all be used. */
export const play = (
  state: State,
  actions: Action | readonly Action[],
  rolls: Rolls = {},
  driving?: Driving<SovereignSeas>,
): State => applyScripted(game, state, actions, rolls, driving);

/** Plays with these rolls, and stops at the first die beyond them, as when the next round begins. */
export const rounds = (state: State, actions: readonly Action[], rolls: Rolls = {}): State =>
  play(state, actions, { ...rolls, rest: 'ask' });

/** The same face, several times. */
export const times = (count: number, face: number): number[] => upTo(count).map(() => face);

/** A side's turn to move. */
export const toMove = (sketch: Sketch, side: Side = 'england'): State => sketched({ at: 'orders', side, ...sketch });

/** Ends the Movement Phase with the pass of an English decoy at the Nore, and plays on to the next decision. */
export const afterMovement = ({ england = [], ...sketch }: Sketch, rolls?: Rolls): State =>
  play(toMove({ ...sketch, opponentPassed: true, england: [...england, ['nore', '']] }), en.pass(), rolls);

/** A battle in which England has just won the weather gauge. */
export const battle = (english: string, european: string, sketch: Sketch = {}, area = 'english-channel'): State =>
  sketched({
    ...sketch,
    at: 'engage',
    area,
    england: [[area, english], ...(sketch.england ?? [])],
    europe: [[area, european], ...(sketch.europe ?? [])],
  });

/** A ship on each side, so that both are asked at a demobilization. */
const GUARDSHIPS = { portsmouth: 'e40', brest: 'f40' };

/** The Repairs Phase of a year. */
export const yearsEnd = (sketch: Sketch): State => sketched({ at: 'repair', reserves: GUARDSHIPS, ...sketch });

/** Ends the year, and plays on to the next decision. */
export const nextYear = (sketch: Sketch, rolls?: Rolls): State => play(yearsEnd(sketch), [en.done(), eu.done()], rolls);

/** A year's demobilization. */
export const demobilizing = (sketch: Sketch): State => sketched({ at: 'demobilize', reserves: GUARDSHIPS, ...sketch });

/** Ends the demobilization, so that the new forces are drawn. */
export const draw = (state: State): State => game.applyActions(state, [en.done(), eu.done()]);

/** A year's reorganization. */
export const mustering = (sketch: Sketch): State => sketched({ at: 'reorganize', ...sketch });

/** Leaders who are in play and aboard no ship. */
export const ashore = (...leaders: string[]): Layout['leaders'] => leaders.map((id) => ({ id }));

/** Opens England's nth squadron. */
export const begin = (n = 1): Action => en.formSquadron({ squadron: `england-${n}` });

/** Places it. */
export const at = (port: string, n = 1): Action => en.placeSquadron({ squadron: `england-${n}`, port });

/** Opens it and places it. */
export const form = (port: string, n = 1): Action[] => [begin(n), at(port, n)];

/** Adds a ship to England's open squadron. */
export const add = (ship: string): Action => en.addShip({ ship });

/** Puts a leader aboard her. */
export const lead = (leader: string, ship: string): Action => en.assignLeader({ leader, ship });

/** A search in the English Channel, which an English squadron has just entered. */
export const meeting = (english = 'e1:E3 e2 e3', french = 'f1:F1 f2', more: Sketch = {}): State =>
  play(
    toMove({
      england: [['portsmouth', english]],
      europe: [
        ['english-channel', french],
        ['toulon', ''],
      ],
      ...more,
    }),
    en.sail({ squadron: 'england-1' }),
  );

/** Both sides' picks in a search. */
export const picks = (england: 'fight' | 'avoid', europe: 'fight' | 'avoid'): Action[] => [
  en.search({ choice: england }),
  eu.search({ choice: europe }),
];

/** A Battle marker in each area, over one ship of each side. */
export const met = (areas: readonly string[]): Sketch => ({
  england: areas.map((area, n) => [area, `e${n + 1}:E${n + 1}`]),
  europe: areas.map((area, n) => [area, `f${n + 1}:F${n + 3}`]),
});
