import { must } from '@age-of-sail/core/authoring';
import { applyScripted, type ScriptedRoll } from '@age-of-sail/core/testing';
import { engine as standard } from '../game.js';
import type { Nation, Side } from '../model/nations.js';
import { type Forces, NO_FORCES, type Ship, type Squadron } from '../model/pieces.js';
import { nationsAtWar } from '../model/war.js';
import { defaultPack } from '../pack/index.js';
import type { Frame } from '../rules/builders.js';
import type { Action, GameEvent, Options, State } from '../rules/index.js';

// Positions for rule tests, on the default map, with plain counters whose values do not depend on the tuning.

const flags: Record<string, Nation> = { e: 'england', f: 'france', s: 'spain', r: 'russia' };
const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

// e1, f1, s1, r1 and so on are 74s with attack 1 and defense 4. eBig has attack 3; eSmall has 64 guns.
const ships = Object.entries(flags).flatMap(([letter, nation]) =>
  [...upTo(40).map((n) => `${n + 1}`), 'Big', 'Small'].map((suffix) => ({
    id: letter + suffix,
    name: letter + suffix,
    nation,
    guns: suffix === 'Small' ? 64 : 74,
    wars: [],
    attack: suffix === 'Big' ? 3 : 1,
    defense: 4,
  })),
);
// E0 to E5 are English leaders of those ratings, and E2b is a second one rated 2.
const leaders = Object.entries(flags).flatMap(([letter, nation]) =>
  upTo(6).flatMap((rating) =>
    ['', 'b']
      .map((twin) => `${letter.toUpperCase()}${rating}${twin}`)
      .map((id) => ({ id, name: id, nation, wars: [], rating })),
  ),
);

/** The default pack, with counters for tests that are in no pool. */
export const pack = {
  ...defaultPack,
  id: 'tests',
  ships: { ...defaultPack.ships, list: [...defaultPack.ships.list, ...ships] },
  leaders: { ...defaultPack.leaders, list: [...defaultPack.leaders.list, ...leaders] },
};
/** The engine over that pack. */
export const game = standard.createEngine(pack);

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
type Fleet = readonly (readonly [place: string, ships: string, more?: Partial<Squadron>])[];

/** What a test sets up. */
export interface Staging {
  readonly scenario?: string;
  readonly options?: Options;
  readonly england?: Fleet;
  readonly europe?: Fleet;
  /** Reserve ships, by port; `new` for those that have none yet. */
  readonly reserves?: Readonly<Record<string, string>>;
  readonly more?: Partial<Record<Side, Partial<Forces>>>;
  readonly state?: Partial<State>;
}

function forcesOf(side: Side, { reserves = {}, more, ...fleets }: Staging): Forces {
  const squadrons = (fleets[side] ?? []).map(([place, text, extra], index): Squadron => {
    const inPort = pack.ports.list.some(({ id }) => id === place);
    const id = `${side === 'england' ? 'england' : 'france'}-${index + 1}`;
    return {
      id,
      token: index + 1,
      port: inPort ? place : null,
      area: inPort ? null : place,
      ships: line(text),
      moved: !inPort,
      onStation: false,
      voyages: 0,
      ...extra,
    };
  });
  const reserve = Object.entries(reserves)
    .flatMap(([port, text]) => line(text).map((ship) => ({ ...ship, port: port === 'new' ? null : port })))
    .filter(({ id }) => /^[er]/.test(id) === (side === 'england'));
  return { ...NO_FORCES, squadrons, reserve, ...more?.[side] };
}

/** A position at one step, in a war's second year unless told otherwise. */
export function stage(phase: State['phase'], frame: Frame, staging: Staging): State {
  const start = game.createGame({
    scenario: staging.scenario ?? 'seven-years-war',
    seed: 'stage',
    options: staging.options,
  });
  const { war = start.war, year = war.firstYear + 1, ports } = staging.state ?? {};
  return {
    ...start,
    phase,
    agenda: [frame],
    events: [],
    control: [],
    purged: [],
    allianceYear: null,
    year,
    active: nationsAtWar(war, year, start.spainEarly),
    forces: { england: forcesOf('england', staging), europe: forcesOf('europe', staging) },
    ...staging.state,
    ports: { ...start.ports, ...ports },
  };
}

type Builders = { [Each in Action as Each['type']]: (fields?: Omit<Each, 'type' | 'player'>) => Action };

const actionsOf = (player: Side) =>
  new Proxy({}, { get: (_target, type) => (fields: object) => ({ type, player, ...fields }) }) as Builders;

/** England's actions, as in `en.sail({ squadron })`. */
export const en = actionsOf('england');
/** Europe's actions. */
export const eu = actionsOf('europe');

/** Plays actions with scripted dice, which must all be used. */
export const play = (state: State, actions: Action | readonly Action[], rolls: readonly ScriptedRoll[] = []): State =>
  applyScripted(game, state, actions, rolls);

/** A side's turn to move. */
export const toMove = (staging: Staging, side: Side = 'england'): State =>
  stage('movement', { kind: 'orders', side, moves: 1, alone: false }, staging);

/** The position just before the last pass of the Movement Phase, which is `en.pass()`. A decoy at the Nore makes it. */
export const lastPass = (staging: Staging): State =>
  stage(
    'movement',
    { kind: 'orders', side: 'england', moves: 1, alone: true },
    { ...staging, england: [...(staging.england ?? []), ['nore', '']] },
  );

/** Ends the Movement Phase, and plays on to the next decision. */
export const afterMovement = (staging: Staging, rolls: readonly ScriptedRoll[] = []): State =>
  play(lastPass(staging), en.pass(), rolls);

/** A battle in which England has just won the weather gauge. */
export function battle(england: string, europe: string, staging: Staging = {}, area = 'english-channel'): State {
  const fleets = {
    england: [[area, england] as const, ...(staging.england ?? [])],
    europe: [[area, europe] as const, ...(staging.europe ?? [])],
  };
  const state = {
    battles: [area],
    ...staging.state,
    battle: { area, gauge: 'england', round: 0, joint: false, nelsonNeeds: null },
  } as const;
  return stage('combat', { kind: 'engage' }, { ...staging, ...fleets, state });
}

/** The Repairs Phase of a year, with a ship on each side so that the next year stops at its demobilization. */
export const yearsEnd = (staging: Staging): State =>
  stage('repairs', { kind: 'repair' }, { reserves: { portsmouth: 'e40', brest: 'f40' }, ...staging });

/** Ends the year, and plays on to the next decision. */
export const nextYear = (staging: Staging, rolls: readonly ScriptedRoll[] = []): State =>
  play(yearsEnd(staging), [en.done(), eu.done()], rolls);

/** The events of one type, each in its full form. */
export const events = <Type extends GameEvent['type']>(state: { readonly events: readonly GameEvent[] }, type: Type) =>
  state.events.filter((event): event is Extract<GameEvent, { type: Type }> => event.type === type && !event.hiddenFrom);

/** The code with which an action is refused, or null. */
export const refused = (state: State, action: unknown): string | null => game.checkAction(state, action)?.code ?? null;

/** Who is asked what, as `england:orders`. */
export const asked = (state: State): string =>
  game
    .pendingDecisions(state)
    .map(({ player, kind }) => `${player}:${kind}`)
    .join(' ');

/** One field of every offer of a type. */
export const offers = (state: State, player: Side, type: Action['type'], field: string): unknown[] =>
  game
    .legalActions(state, player)
    .flatMap((action) => (action.type === type ? [(action as Record<string, unknown>)[field]] : []));

/** A line in the form that `line` reads. */
export const text = (list: readonly Ship[]): string =>
  list.map(({ id, damage, leader }) => `${id}${damage ? `+${damage}` : ''}${leader ? `:${leader}` : ''}`).join(' ');

/** A side's squadrons, as `place: line`. */
export const fleet = (state: State, side: Side): string[] =>
  state.forces[side].squadrons.map(({ port, area, ships }) => `${port ?? area}: ${text(ships)}`.trim());

/** A side's reserve, as `port: ship`. */
export const reserve = (state: State, side: Side): string[] =>
  state.forces[side].reserve.map((ship) => `${ship.port}: ${text([ship])}`);

/** The same face, several times. */
export const times = (count: number, face: number): number[] => upTo(count).map(() => face);

/** Plays with the faces given, and stops at the first die beyond them, as when the next round begins. */
export function rounds(start: State, actions: readonly Action[], faces: readonly number[]): State {
  const rolls = faces.map((value) => ({ type: 'rollDie', player: 'chance', die: 'd6', value }) as const);
  return game.applyActions({ ...start, dice: { mode: 'manual', waiting: null } }, [...actions, ...rolls]);
}
