// A game with manual dice, set out at the start of a phase and then played through the public API.
import type { Engine } from '@age-of-sail/core';
import { must } from '@age-of-sail/core/authoring';
import { pointsApart } from '../concepts/grid.js';
import { windPosition } from '../concepts/wind.js';
import { engine } from '../engine.js';
import type { Options } from '../options.js';
import { phaseAfter } from '../sequence.js';
import type { Hull, Load, Ship, Tasks } from '../ship.js';
import { shipOf } from '../sides.js';
import type { Battery, Player, Shot, Side } from '../terms.js';
import type { Action, CaptainsSea, GameEvent, State, View } from '../types.js';
import { type Components, testPack } from './test-pack.js';

/** What a test changes in a ship. */
export type ShipChanges = Partial<Omit<Ship, 'hull' | 'tasks' | 'loads'>> & {
  readonly hull?: Partial<Hull>;
  readonly tasks?: Partial<Tasks>;
  readonly loads?: Partial<Ship['loads']>;
};

/**
 * How a test sets the table. Unless told otherwise, Alert is at (0, 0) and Bold at (4, 0), both running north at medium
 * sail, loaded with round shot; the American has the initiative, and nobody holds a card.
 */
export interface Layout extends Components {
  readonly alert?: ShipChanges;
  readonly bold?: ShipChanges;
  /** Given, she joins Alert. */
  readonly consort?: ShipChanges;
  /** Given, she joins Bold. */
  readonly dash?: ShipChanges;
  readonly hands?: { readonly american?: readonly string[]; readonly british?: readonly string[] };
  readonly options?: Options;
  readonly state?: Partial<State>;
}

/** A face-down load, ready to fire. */
export const loaded = (shot: Shot): Load => ({ stage: 'loaded', shot, due: null, faceUp: false });
/** A face-down load marker in an impulse box. */
export const loading = (shot: Shot, due: number): Load => ({ stage: 'loading', shot, due, faceUp: false });
/** The state's field for the British holding the initiative. */
export const BRITISH_INITIATIVE = { initiative: { side: 1, turns: 1 } } as const;

/** A game in progress. A roll that is missing or left over, or a malformed event, fails the test. */
export class Table {
  /** Every event so far. */
  readonly log: GameEvent[] = [];

  constructor(
    readonly engine: Engine<CaptainsSea>,
    public state: State,
  ) {}

  private apply(action: Action): this {
    this.state = this.engine.applyAction(this.state, action);
    for (const event of this.state.events) this.log.push(this.engine.eventSchema.parse(event));
    return this;
  }

  /** Who is asked what, such as `british fire`; the dice are `chance`. */
  get asked(): string {
    const pending = this.engine.pendingDecisions(this.state);
    return pending.map(({ player, kind }) => (player === 'chance' ? player : `${player} ${kind}`)).join(', ');
  }

  private get seat() {
    return must(this.engine.pendingDecisions(this.state)[0], 'A decision').player;
  }

  /** The offers to the first seat that is asked. */
  get offers(): readonly Action[] {
    return this.engine.legalActions(this.state, this.seat);
  }

  /** Acts, for the first seat that is asked unless the fields name another. */
  act(type: Action['type'], fields: object = {}): this {
    return this.apply({ type, player: this.seat, ...fields } as Action);
  }

  /** The code with which an action would be refused. */
  refusal(type: Action['type'], fields: object = {}): string | undefined {
    return this.engine.checkAction(this.state, { type, player: this.seat, ...fields })?.code;
  }

  /** Supplies dice. */
  dice(...faces: number[]): this {
    for (const value of faces) this.apply({ type: 'rollDie', player: 'chance', die: 'd6', value });
    return this;
  }

  /** Supplies a card. */
  draw(card: string): this {
    return this.apply(
      must(
        this.offers.find((offer) => offer.type === 'drawPiece' && offer.piece === card),
        card,
      ),
    );
  }

  /** A ship as she is now. */
  ship(id: string): Ship {
    return shipOf(this.state, id);
  }

  /** A seat's view. */
  view(player: Player | null = null): View {
    return this.engine.viewFor(this.state, player);
  }

  /** The events of one type so far. */
  events<Type extends GameEvent['type']>(type: Type): Extract<GameEvent, { type: Type }>[] {
    return this.log.filter((event): event is Extract<GameEvent, { type: Type }> => event.type === type);
  }

  /** The modified results of every roll for one purpose so far. */
  results(purpose: string): number[] {
    return this.events('rolled').flatMap((event) =>
      event.purpose === purpose ? event.rolls.map(({ total }) => total) : [],
    );
  }
}

const plainEngine = engine.createEngine(testPack({}));

/** A new game over the test components, at its first decision. */
export function newTable(layout: Layout = {}): Table {
  const { cards, damage, moraleDice, fireDice, pack, options } = layout;
  const own = cards || damage || moraleDice || fireDice || pack ? engine.createEngine(testPack(layout)) : plainEngine;
  return new Table(own, own.createGame({ scenario: 'test', seed: '', dice: 'manual', options }));
}

const PHASES = ['setup', 'crew', 'initiative', 'speed', 'impulses', 'melee', 'bonusMove', 'housekeeping'] as const;

/** Sets the table, and begins a phase. */
export function begin(phase: Exclude<(typeof PHASES)[number], 'setup'>, layout: Layout = {}): Table {
  const table = newTable(layout);
  const { state } = table;
  const wind = layout.state?.wind ?? state.wind;
  const fitOut = (base: Ship, changes: ShipChanges = {}): Ship => {
    const round = loaded('round');
    return {
      ...base,
      sail: 'medium',
      irons: windPosition(changes.heading ?? base.heading, wind) === 'H' ? { turning: null, repeats: 0 } : null,
      ...changes,
      hull: { ...base.hull, ...changes.hull },
      tasks: { ...base.tasks, ...changes.tasks },
      loads: { portFore: round, portAft: round, starboardFore: round, starboardAft: round, ...changes.loads },
    };
  };
  const [alert, bold] = [shipOf(state, 'alert'), shipOf(state, 'bold')];
  const before = must(PHASES.find((it) => phaseAfter(it) === phase));
  table.state = {
    ...state,
    phase: before,
    initiative: { side: 0, turns: 1 },
    ships: [
      fitOut(alert, layout.alert),
      ...(layout.consort ? [fitOut({ ...alert, id: 'consort', x: -4 }, layout.consort)] : []),
      fitOut(bold, layout.bold),
      ...(layout.dash ? [fitOut({ ...bold, id: 'dash', x: 8 }, layout.dash)] : []),
    ],
    sides: [
      { ...state.sides[0], hand: layout.hands?.american ?? [] },
      { ...state.sides[1], hand: layout.hands?.british ?? [] },
    ],
    // A state rests at a decision, so a harmless one is put first, and declined.
    agenda: [
      { kind: 'phase', phase },
      { kind: 'changeSail', ship: 'alert' },
    ],
    ...layout.state,
  };
  return table.act('pass');
}

/** Chasers that stay out of a test's way until impulse 12. */
export const NO_CHASERS = { chasersDue: { bow: 12, stern: 12 } } as const;

/** Begins the cycle with impulse 1 live but nobody moving, and Alert's starboard guns fully manned. */
export function atTheGuns(layout: Layout = {}): Table {
  return begin('impulses', {
    ...layout,
    alert: {
      chasersDue: { bow: 1, stern: null },
      tasks: { starboardForeGuns: 3, starboardAftGuns: 3 },
      ...layout.alert,
    },
    bold: { ...NO_CHASERS, ...layout.bold },
  });
}

/** Alert's whole starboard broadside at Bold's hull. */
export const BROADSIDE = { ship: 'alert', target: 'bold', battery: 'starboard', sections: 'both', aim: 'low' } as const;

/** Puts Bold in Alert's square, on her starboard side. If their headings cross, the initiative player rakes the bow. */
export function alongside(layout: Layout = {}, grapple: Ship['grapple'] = null): Layout {
  const isCrossing = pointsApart(layout.alert?.heading ?? 1, layout.bold?.heading ?? 1) === 2;
  const lies = (side: Side, enemy: string, battery: Battery): Ship['closeAction'] => {
    if (!isCrossing) return { enemy, battery, rake: null };
    const rakes = side === (layout.state?.initiative?.side ?? 0);
    return rakes ? { enemy, battery, rake: 'bow' } : { enemy, battery: null, rake: null };
  };
  return {
    ...layout,
    alert: { grapple, closeAction: lies(0, 'bold', 'starboard'), ...layout.alert },
    bold: { x: 0, grapple, closeAction: lies(1, 'alert', 'port'), ...layout.bold },
  };
}

/** The same face, several times. */
export const times = (count: number, face: number): number[] => Array.from({ length: count }, () => face);
