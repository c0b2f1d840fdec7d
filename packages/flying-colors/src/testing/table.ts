// A small battle, played through the public API with scripted dice.

import { must, sameJson } from '@age-of-sail/core/authoring';
import { engine } from '../game.js';
import type { Heading } from '../model/compass.js';
import type { Ship } from '../model/pieces.js';
import { shipOf } from '../model/ships.js';
import type { Scenario, ShipDetails, SideEntry } from '../pack/scenarios/schema.js';
import type { Pack } from '../pack/schema.js';
import type { Action, GameEvent, Options, State } from '../rules/index.js';
import type { View } from '../view/schema.js';

type Placed = NonNullable<SideEntry['ships']>[number];
type Fields = Readonly<Record<string, unknown>>;

/** A ship with her bow in (q, r): a British-pattern 74 (3/11/4, Damaged 5/11/3, 5 VP) unless `more` says otherwise. */
export const ship = (
  id: string,
  q: number,
  r: number,
  heading: Heading = 1,
  more: Partial<ShipDetails> = {},
): Placed => ({
  id,
  counter: 'british-74',
  at: { q, r },
  heading,
  ...more,
});

/** A commander, by default with range 5 and quality 1. */
export const flag = (id: string, grade = 'ordinary', rank = 3) => ({ name: `Flag of ${id}`, ship: id, grade, rank });

/** What a test says about its battle. The wind blows towards 2, so heading 1 is a reach with the lee to starboard. */
export interface Terms extends Partial<Omit<Scenario, 'sides' | 'options'>> {
  /** Red ships are Danish and blue ones Swedish, with audacity 0, so that no national modifier applies. */
  readonly red: readonly Placed[];
  readonly blue?: readonly Placed[];
  readonly redSide?: Partial<SideEntry>;
  readonly blueSide?: Partial<SideEntry>;
  readonly options?: Options;
}

/** The scenario for some terms. Without commanders, every ship is in command. */
export function scenarioFor({
  red,
  blue = [ship('far', 20, 0)],
  redSide,
  blueSide,
  options: _,
  special,
  ...rest
}: Terms): Scenario {
  return {
    id: 'test',
    title: 'Test',
    year: 1770,
    turns: 9,
    windTowards: 2,
    map: { columns: 60, rows: 60 },
    special: { alwaysInCommand: !redSide?.commanders && !blueSide?.commanders, ...special },
    sides: [
      { id: 'red', name: 'Red', audacity: { danish: 0 }, ships: red, ...redSide },
      { id: 'blue', name: 'Blue', audacity: { swedish: 0 }, ships: blue, ...blueSide },
    ],
    ...rest,
  };
}

/** A game in progress. */
export class Table {
  /** The events since the last order. */
  events: GameEvent[] = [];
  private idleRolls = 0;

  constructor(
    public state: State,
    private readonly own = engine,
  ) {}

  /** The first pending decision. */
  get asked() {
    return must(this.own.pendingDecisions(this.state)[0], 'A decision');
  }

  /** What a seat sees. */
  view(player: string | null = 'red'): View {
    return this.own.viewFor(this.state, player);
  }

  /** A ship as she is now. */
  ship(id: string): Ship {
    return shipOf(this.state, id);
  }

  /** A ship's bow hex and heading. */
  pose(id: string): number[] {
    const { bow, heading } = this.ship(id);
    return [bow.q, bow.r, heading];
  }

  /** Every legal action. */
  legal(): Action[] {
    return this.own.pendingDecisions(this.state).flatMap(({ player }) => this.own.legalActions(this.state, player));
  }

  /** The legal actions of a type that have some fields. */
  offers(type: Action['type'], fields: Fields = {}): Action[] {
    const has = (action: Action): boolean =>
      Object.entries(fields).every(([key, value]) => sameJson(value, (action as Fields)[key]));
    return this.legal().filter((action) => action.type === type && has(action));
  }

  /** Whether such an action is legal. */
  can(type: Action['type'], fields: Fields = {}): boolean {
    return this.offers(type, fields).length > 0;
  }

  /** The code with which an action of the asked seat is refused. The active ship is assumed. */
  refusal(type: Action['type'], fields: Fields = {}): string | undefined {
    const ship = this.asked.kind === 'sail' ? { ship: this.state.activation?.ship } : {};
    return this.own.checkAction(this.state, { type, player: this.asked.player, ...ship, ...fields })?.code;
  }

  /** Takes an action with exactly these rolls, passing any card window in which nothing can be played. */
  do(type: Action['type'], fields: Fields = {}, ...rolls: (number | string)[]): this {
    this.events = [];
    this.apply(must(this.offers(type, fields)[0], `${type} ${JSON.stringify(fields)} at "${this.asked.prompt}"`));
    return this.settle(rolls);
  }

  /** Supplies exactly these rolls. */
  settle(rolls: (number | string)[]): this {
    while (!this.state.outcome) {
      const { player, kind, prompt } = this.asked;
      if (kind === 'blank') this.apply(must(this.legal()[0]));
      else if (player === 'chance') {
        const roll = must(rolls.shift(), `A roll for "${prompt}"`);
        this.apply(
          must(
            this.offers('rollDie', { value: roll })[0] ?? this.offers('drawPiece', { piece: roll })[0],
            `${roll} for "${prompt}"`,
          ),
        );
      } else if (kind === 'playCard' && !this.can('playCard')) this.apply({ type: 'pass', player });
      else break;
    }
    if (rolls.length > 0) throw new Error(`Rolls are left over: ${rolls}`);
    return this;
  }

  /** Takes several steps that need no fields and no rolls. */
  sail(...types: Action['type'][]): this {
    for (const type of types) this.do(type);
    return this;
  }

  /** Declines every choice, and rolls 5 and 4 by turns, until a kind of decision is asked. */
  idleUntil(kind: string): this {
    while (this.asked.kind !== kind) {
      const legal = this.own.legalActions(this.state, this.asked.player);
      // Rolls of 5 and 4 would tie for ever against an admiral of quality 1.
      const drop = /initiative/.test(this.asked.prompt) ? 5 : 1;
      const roll = legal[0]?.type === 'rollDie' ? legal[5 - drop * (this.idleRolls++ % 2)] : undefined;
      this.apply(must(roll ?? legal.find(({ type }) => type === 'done' || type === 'pass') ?? legal[0]));
    }
    return this;
  }

  /** Activates a ship at the start of a turn's activations, or when it is her side's go. */
  activate(id: string, ...rolls: number[]): this {
    if (this.idleUntil('activate').asked.player !== this.ship(id).side) this.do('pass');
    const { command } = this.ship(id);
    if (command === null) return this.do('activateShip', { ship: id }, ...rolls);
    this.do('activateCommand', { command });
    return this.asked.kind === 'nextShip' ? this.do('activateShip', { ship: id }) : this;
  }

  /** Deals these hands with card 10 added to each, plays the 10s, and lets a side go first. */
  deal(red: number[], blue: number[] = [], first = 'red', lead = 10): this {
    this.hold([lead, ...red], [lead, ...blue]).do('chooseCard', { card: lead });
    this.apply({ type: 'chooseCard', player: this.asked.player, card: lead });
    this.idleUntil('chooseOrder');
    return this.do('chooseOrder', { first: this.asked.player === first });
  }

  /** Puts these cards in the hands, at the choice of initiative cards. */
  hold(red: number[], blue: number[]): this {
    return this.idleUntil('chooseCard').patch({
      hands: [
        { held: red, discarded: [] },
        { held: blue, discarded: [] },
      ],
    });
  }

  /** Declares a shot, lets any answer go by, and fires it. */
  shoot(target: string, how: Fields, ...rolls: (number | string)[]): this {
    this.do('fire', { target, ...(how.guns ? { guns: how.guns } : {}) });
    if (this.asked.kind === 'defensiveFire') this.do('pass');
    return this.do('shoot', { aim: 'hull', rake: false, ...how }, ...rolls);
  }

  /** Leaves every ship where she is for the rest of the activations, and goes on with these rolls. */
  endActivations(...rolls: (number | string)[]): this {
    if (!this.state.activation)
      this.activate(must(this.state.ships.find((it) => !it.struck && it.status === 'afloat')).id).idleUntil('sail');
    const activation = { ...must(this.state.activation), stage: 'stopped', helm: null } as const;
    return this.patch({ activation, ships: this.state.ships.map((it) => ({ ...it, activated: true })) }).do(
      'endActivation',
      {},
      ...rolls,
    );
  }

  /** Changes the state, as a user who sets up an edge case might. */
  patch(changes: Partial<State>): this {
    this.state = { ...this.state, ...changes };
    return this;
  }

  /** Changes one ship. */
  patchShip(id: string, changes: Partial<Ship>): this {
    return this.patch({ ships: this.state.ships.map((it) => (it.id === id ? { ...it, ...changes } : it)) });
  }

  /** The events of a type since the last order. */
  all<Type extends GameEvent['type']>(type: Type): Extract<GameEvent, { type: Type }>[] {
    return this.events.filter((event): event is Extract<GameEvent, { type: Type }> => event.type === type);
  }

  /** The first event of a type since the last order. */
  saw<Type extends GameEvent['type']>(type: Type): Extract<GameEvent, { type: Type }> {
    return must(this.all(type)[0], `The event ${type}`);
  }

  private apply(action: Action): void {
    this.state = this.own.applyAction(this.state, action);
    this.events.push(...this.state.events);
  }
}

/** A battle at its first decision or roll. */
export function table(terms: Terms, pack?: Pack): Table {
  const own = pack ? (engine.createEngine(pack) as typeof engine) : engine;
  return new Table(
    own.createGame({ scenario: scenarioFor(terms), seed: 'test', dice: 'manual', options: terms.options }),
    own,
  );
}

/** A battle in which the first red ship has just been activated. */
export const active = (terms: Terms, pack?: Pack): Table => table(terms, pack).activate(must(terms.red[0]).id);

/** The rolls that start a turn after the first: a steady wind, and the initiative to red. */
export const NEXT_TURN = [5, 9, 0] as const;

/** Modifiers as an object, by reason. */
export const byReason = (modifiers: readonly { reason: string; value: number }[] = []): Record<string, number> =>
  Object.fromEntries(modifiers.map(({ reason, value }) => [reason, value]));
