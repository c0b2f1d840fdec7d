// Shorthands for the rule tests. Every state comes from `position`, and moves on only through `applyScripted`.

import type { Decision, Engine, Modifier } from '@age-of-sail/core';
import { must, sameJson } from '@age-of-sail/core/authoring';
import { applyScripted, type Script } from '@age-of-sail/core/testing';
import { engine, type FlyingColors } from '../game.js';
import type { Ship } from '../model/pieces.js';
import { isInAction, shipOf } from '../model/ships.js';
import { sideAt } from '../model/sides.js';
import type { Pack } from '../pack/schema.js';
import type { Action, DecisionKind, GameEvent, State } from '../rules/index.js';
import type { View } from '../view/schema.js';
import { layoutFor, type Terms } from './battles.js';
import { position } from './index.js';
import { readMoment, readPieces } from './read-layout.js';
import type { Layout, ShipLayout, SideLayout } from './schema.js';

type Fields = Readonly<Record<string, unknown>>;
type Rolls = Script<FlyingColors>;
type Happened<Type> = Extract<GameEvent, { type: Type }>;

/** A game in progress. */
export class Table {
  /** The events since the last order. */
  events: readonly GameEvent[];

  constructor(
    public state: State,
    private readonly on: Engine<FlyingColors> = engine,
  ) {
    this.events = state.events;
  }

  /** The first pending decision. */
  get asked(): Decision {
    return must(this.on.pendingDecisions(this.state)[0], 'A decision');
  }

  /** What a seat sees. */
  view(player: string | null = 'red'): View {
    return this.on.viewFor(this.state, player);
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
  legal(state = this.state): Action[] {
    return this.on.pendingDecisions(state).flatMap(({ player }) => this.on.legalActions(state, player));
  }

  /** The legal actions of a type that have some fields. */
  offers(type: Action['type'], fields: Fields = {}): Action[] {
    const has = (action: Action): boolean =>
      Object.entries(fields).every(([key, value]) => sameJson(value, Reflect.get(action, key)));
    return this.legal().filter((action) => action.type === type && has(action));
  }

  /** Whether such an action is legal. */
  can(type: Action['type'], fields: Fields = {}): boolean {
    return this.offers(type, fields).length > 0;
  }

  /** The code with which an action of the asked seat is refused. The active ship is assumed. */
  refusal(type: Action['type'], fields: Fields = {}): string | undefined {
    const ship = this.asked.kind === 'sail' ? { ship: this.state.activation?.ship } : {};
    return this.on.checkAction(this.state, { type, player: this.asked.player, ...ship, ...fields })?.code;
  }

  /** The events of a type since the last order. */
  all<Type extends GameEvent['type']>(type: Type): Happened<Type>[] {
    return this.events.filter((event): event is Happened<Type> => event.type === type);
  }

  /** The first event of a type since the last order. */
  saw<Type extends GameEvent['type']>(type: Type): Happened<Type> {
    return must(this.all(type)[0], `The event ${type}`);
  }

  /** Takes an action with exactly these rolls. */
  do(type: Action['type'], fields: Fields = {}, rolls: Rolls = {}): this {
    const action = must(this.offers(type, fields)[0], `${type} ${JSON.stringify(fields)} at "${this.asked.prompt}"`);
    this.events = [];
    return this.settle(rolls, [action]);
  }

  /** Supplies exactly these rolls, and passes each card window in which nothing can be played. */
  settle(rolls: Rolls = {}, actions: readonly Action[] = []): this {
    const until = (state: State): boolean =>
      this.on.pendingDecisions(state)[0]?.kind !== 'playCard' ||
      this.legal(state).some(({ type }) => type === 'playCard');
    return this.moveTo(applyScripted(this.on, this.state, actions, rolls, { until }));
  }

  /** Takes several steps that need no fields and no rolls. */
  sail(...types: Action['type'][]): this {
    for (const type of types) this.do(type);
    return this;
  }

  /** Lets the idle player go on until a kind of decision is asked. Any other die shows 0, and a draw is the lowest card. */
  idleUntil(until: DecisionKind, rolls: Rolls = {}): this {
    return this.moveTo(applyScripted(this.on, this.state, [], { rest: 'lowest', ...rolls }, { until }));
  }

  /** Activates a ship at the next choice of activations. */
  activate(id: string, rolls: Rolls = {}): this {
    if (sideAt(this.state, this.idleUntil('activate').asked.player).id !== this.ship(id).side) this.do('pass');
    const { command } = this.ship(id);
    if (command === null) return this.do('activateShip', { ship: id }, rolls);
    this.do('activateCommand', { command });
    return this.asked.kind === 'nextShip' ? this.do('activateShip', { ship: id }) : this;
  }

  /** Declares a shot, lets any answer go by, and fires it. */
  shoot(target: string, how: Fields, rolls: Rolls = {}): this {
    this.do('fire', { target, ...(how.guns ? { guns: how.guns } : {}) });
    if (this.asked.kind === 'defensiveFire') this.do('pass');
    return this.do('shoot', { aim: 'hull', rake: false, ...how }, rolls);
  }

  /** States the same position again with some changes, which may name another moment. */
  with(changes: Layout): this {
    const moment = changes.at ? {} : readMoment(this.state, this.on);
    this.events = [];
    return this.moveTo(position({ dice: 'manual', ...this.pieces, ...moment, ...changes }, this.on));
  }

  /** The same with one ship changed. */
  withShip(id: string, changes: Partial<ShipLayout>): this {
    return this.with({ ships: this.pieces.ships?.map((ship) => (ship.id === id ? { ...ship, ...changes } : ship)) });
  }

  /** The same with one side changed. */
  withSide(id: string, changes: Partial<SideLayout>): this {
    return this.with({ sides: this.pieces.sides?.map((side) => (side.id === id ? { ...side, ...changes } : side)) });
  }

  /** The same at the choice of initiative cards, with these hands. */
  hold(...hands: number[][]): this {
    return this.with({ at: 'chooseCard', sides: this.holding(hands, null) }).settle();
  }

  /** The same as a side goes first in a round, with these hands and both sides showing one card. */
  deal(red: number[], blue: number[] = [], first = 'red', card = 10): this {
    return this.with({ at: 'activate', side: first, sides: this.holding([red, blue], card) });
  }

  /** Leaves every ship where she is for the rest of the activations, and goes on with these rolls. */
  endActivations(rolls: Rolls = {}): this {
    const ship = this.state.activation?.ship ?? this.state.ships.find(isInAction)?.id;
    const ships = this.pieces.ships?.map((it) => ({ ...it, activated: true }));
    return this.with({ at: 'activation', ship, ships, move: { stopped: true, failedCheck: false } }).do(
      'endActivation',
      {},
      rolls,
    );
  }

  private get pieces(): Layout {
    return readPieces(this.state, this.on);
  }

  private holding(hands: number[][], card: number | null): Layout['sides'] {
    return this.pieces.sides?.map((side, index) => ({ ...side, hand: hands[index], discarded: [], card }));
  }

  private moveTo(state: State): this {
    this.state = state;
    this.events = [...this.events, ...state.events];
    return this;
  }
}

/** A battle at red's first choice of activations or, with cards, before the first deal. */
export function table(terms: Terms, pack?: Pack): Table {
  const on = pack ? (engine.createEngine(pack) as Engine<FlyingColors>) : engine;
  const { initiativeCards, maneuvers, meetingDuel } = terms.options ?? {};
  const at = initiativeCards || maneuvers || meetingDuel ? 'discard' : 'activate';
  return new Table(position(layoutFor({ at, ...terms }), on), on);
}

/** A battle in which the first red ship has just been activated. */
export const active = (terms: Terms, pack?: Pack): Table =>
  table({ at: 'activation', ship: terms.red[0]?.id, ...terms }, pack);

/** The rolls that start a turn after the first: a steady wind, and the initiative to red. */
export const NEXT_TURN = { wind: [5], initiative: [9, 0] } as const;

/** Modifiers as an object, by reason. */
export const byReason = (modifiers: readonly Modifier[] = []): Record<string, number> =>
  Object.fromEntries(modifiers.map(({ reason, value }) => [reason, value]));
