// Examples from real play: first the transcripts' games, and then random play from generated positions for what is rare.
import { existsSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import {
  type BaseAction,
  type BaseEvent,
  type BaseState,
  createRandom,
  type Decision,
  type Engine,
  overridePack,
  type Roll,
} from 'age-of-sail/core';
import * as fc from 'fast-check';
import { globSync } from 'tinyglobby';
import type { DescribedGame, Part } from '../descriptions/game.js';
import { ROOT } from '../entries.js';
import { readTranscript, TRANSCRIPTS } from '../transcripts.js';
import type { Frame } from './reach.js';

/** One entry as it occurred. */
export interface Example {
  /** The decision, action, event, refusal or roll. */
  readonly data: unknown;
  /** How it read. */
  readonly sentence?: string;
  /** For a decision, the first of its offers; for a refusal, what was refused. */
  readonly actions?: readonly BaseAction[];
  /** For a decision, how many offers it had. */
  readonly offered?: number;
  /** For an action, how the events that followed it read. */
  readonly events?: readonly { readonly type: string; readonly sentence: string }[];
}

/** A position that leads to something rare. A game's `tooling/rarities.ts`, if it needs one, exports them as `rarities`. */
export interface Rarity<Layout = object> {
  readonly layout: Layout;
  /** What it needs changed in the default pack. */
  readonly changes?: object;
}

const POSITIONS = 400;
/** A rare position is played with this many seeds, since it may need a good roll. */
const TRIES = 20;
const STEPS_FROM_A_POSITION = 30;
const STEPS_FROM_A_START = 600;
const SHOWN = { offers: 3, events: 6 };
/** Refusals are found by trying actions from other moments: so many of each type, at so many of a kind of decision. */
const TRIED = { actions: 6, moments: 30 };

const rollsIn = (value: unknown): readonly Roll[] => {
  if (typeof value !== 'object' || value === null) return [];
  return 'die' in value && 'total' in value ? [value as Roll] : Object.values(value).flatMap(rollsIn);
};

/** What was seen in play. */
export class Sightings {
  private readonly examples = new Map<string, Example>();
  private readonly links = new Set<string>();
  private readonly offers = new Map<string, BaseAction[]>();
  private readonly counts = new Map<string, number>();

  constructor(
    /** The engine of the states that it is shown. */
    public engine: Engine,
    private readonly frames: readonly Frame[],
  ) {}

  /** An entry's example, if it occurred. */
  exampleOf(part: Part, name: string): Example | undefined {
    return this.examples.get(`${part}.${name}`);
  }

  /** Whether an action of that type was seen to give that entry. */
  gave(type: string, part: Part, name: string): boolean {
    return this.links.has(`${type} ${part}.${name}`);
  }

  /** Whether an action of that type was seen on offer at that kind of decision. */
  offered(kind: string, type: string): boolean {
    return this.links.has(`${kind} offers ${type}`);
  }

  /** How many times something has been counted. */
  countOf(key: string): number {
    return this.counts.get(key) ?? 0;
  }

  private count(key: string): number {
    this.counts.set(key, this.countOf(key) + 1);
    return this.countOf(key);
  }

  private note(part: Part, name: string, type: string, example: () => Example): void {
    this.links.add(`${type} ${part}.${name}`);
    if (!this.exampleOf(part, name)) this.examples.set(`${part}.${name}`, example());
  }

  private tell(
    state: BaseState,
    { seenBy, hiddenFrom: _hidden, ...event }: BaseEvent,
  ): Required<Pick<Example, 'data' | 'sentence'>> {
    return { data: event, sentence: this.engine.describeEvent(this.engine.viewFor(state, seenBy ?? null), event) };
  }

  private noteRefusals(state: BaseState, legal: readonly BaseAction[], { kind, player }: Decision): void {
    const takes = this.frames.flatMap(({ asks, takes }) => (asks.includes(kind) || asks.length === 0 ? takes : []));
    for (const type of new Set(legal.map((it) => it.type))) {
      const offered = legal.filter((it) => it.type === type);
      this.offers.set(
        type,
        [...(this.offers.get(type) ?? []), offered[this.count(`offer ${type}`) % offered.length] as BaseAction].slice(
          -TRIED.actions,
        ),
      );
    }
    const tries = takes.flatMap((type) => {
      const now = legal.find((it) => it.type === type);
      // An offer with one field from another moment is the mistake that a player makes.
      const mixed = (earlier: BaseAction) =>
        now ? Object.entries(earlier).map(([key, it]) => ({ ...now, [key]: it })) : [];
      return (this.offers.get(type) ?? []).flatMap((earlier) => [earlier, ...mixed(earlier)]);
    });
    for (const action of new Map(tries.map((it) => [JSON.stringify({ ...it, player }), { ...it, player }])).values()) {
      const refusal = this.engine.checkAction(state, action);
      if (refusal) this.note('refusals', refusal.code, action.type, () => ({ data: refusal, actions: [action] }));
    }
  }

  /** Notes the events of a state. */
  noteEvents(state: BaseState, type = ''): readonly BaseEvent[] {
    const events = state.events.filter((it) => !it.hiddenFrom);
    for (const event of events) {
      this.note('events', event.type, type, () => this.tell(state, event));
      for (const roll of rollsIn(event))
        this.note('rolls', roll.id ?? '', type, () => ({ ...this.tell(state, event), data: roll }));
    }
    return events;
  }

  /** Takes an action, and notes all about it. */
  step(state: BaseState, action: BaseAction): BaseState {
    const { engine } = this;
    const { player, type } = action;
    const decision = engine.pendingDecisions(state).find((it) => it.player === player);
    if (decision && this.count(`decision ${decision.kind}`) <= TRIED.moments) {
      const legal = engine.legalActions(state, player);
      const firstOfEach = legal.filter((it, index) => legal.findIndex((other) => other.type === it.type) === index);
      const actions = [...new Set([...firstOfEach, ...legal])].slice(0, SHOWN.offers);
      this.note('decisions', decision.kind, type, () => ({ data: decision, actions, offered: legal.length }));
      this.noteRefusals(state, legal, decision);
    }
    if (decision && this.frames.some(({ asks }) => asks.length > 1 && asks.includes(decision.kind))) {
      for (const it of engine.legalActions(state, player)) this.links.add(`${decision.kind} offers ${it.type}`);
    }
    if (decision?.roll) this.note('rolls', decision.roll, '', () => ({ data: decision, sentence: decision.prompt }));
    const next = engine.applyAction(state, action);
    const events = this.noteEvents(next, type);
    this.count(type);
    // An example with events says more.
    if (events.length > 0 && this.exampleOf('actions', type)?.events?.length === 0)
      this.examples.delete(`actions.${type}`);
    this.note('actions', type, type, () => ({
      data: action,
      sentence: engine.describeAction(engine.viewFor(state, player), action),
      events: events.slice(0, SHOWN.events).map((it) => ({ type: it.type, sentence: this.tell(next, it).sentence })),
    }));
    return next;
  }
}

/** A game's rare positions. */
export async function raritiesOf({ engine }: DescribedGame): Promise<readonly Rarity[]> {
  const file = `${ROOT}packages/${engine.game}/tooling/rarities.ts`;
  return existsSync(file) ? (await import(pathToFileURL(file).href)).rarities : [];
}

/** Plays a game enough to see nearly all of it. The same code always gives the same sightings. */
export function watch(
  { engine, testing }: DescribedGame,
  frames: readonly Frame[],
  rarities: readonly Rarity[],
): Sightings {
  const seen = new Sightings(engine, frames);
  const random = createRandom('reference');
  const playOn = (start: BaseState, steps: number): void => {
    let state = start;
    seen.noteEvents(state);
    for (let step = 0; step < steps && !state.outcome; step++) {
      const legal = seen.engine.legalActions(state, seen.engine.pendingDecisions(state)[0]?.player ?? '');
      state = seen.step(state, legal.find(({ type }) => seen.countOf(type) < 3) ?? random.pick(legal));
    }
  };
  for (const file of globSync(`${TRANSCRIPTS}/${engine.game}.*`, { cwd: ROOT }).sort()) {
    const { setup, actions } = readTranscript(readFileSync(ROOT + file, 'utf8'));
    const start = engine.createGame(setup);
    seen.noteEvents(start);
    actions.reduce((state, action) => seen.step(state, action), start);
  }
  const samples = testing ? fc.sample(testing.positions(), { numRuns: POSITIONS, seed: 1 }) : [];
  for (const { state } of samples) playOn(state, STEPS_FROM_A_POSITION);
  const start = engine.createGame({ scenario: engine.scenarios[0]?.id ?? '', dice: 'manual' });
  playOn(start, STEPS_FROM_A_START);
  for (const { layout, changes } of rarities) {
    seen.engine = changes ? engine.createEngine(overridePack(engine.pack, changes)) : engine;
    for (let seed = 0; testing && seed < TRIES; seed++)
      playOn(testing.position({ ...layout, seed: `${seed}` }, seen.engine), STEPS_FROM_A_POSITION);
  }
  return seen;
}
