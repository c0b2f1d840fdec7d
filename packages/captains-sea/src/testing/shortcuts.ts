// Shorthands for the rule tests, built on the public positions and scripted dice.

import type { Engine, WithAnyScenario } from '@age-of-sail/core';
import { must } from '@age-of-sail/core/authoring';
import { applyScripted, type Script } from '@age-of-sail/core/testing';
import { type CaptainsSea, engine } from '../game.js';
import { shipOf } from '../model/look-ups.js';
import type { Hull, Ship } from '../model/ship.js';
import type { Player, Section, Shot } from '../model/terms.js';
import { cardOf } from '../pack/look-ups.js';
import type { Action, GameEvent, Options, State } from '../rules/index.js';
import type { View } from '../view/schema.js';
import { position } from './index.js';
import type { Layout, Moment, ShipGiven } from './schema.js';
import { type Components, testPack } from './test-pack.js';

/** What a test changes in a ship: her layout, but with the boxes that are left on her tracks in place of her damage. */
export interface ShipChanges extends Omit<ShipGiven, 'id' | 'damage'> {
  readonly rigging?: number;
  readonly crew?: number;
  readonly hull?: Partial<Hull>;
}

/**
 * How a test sets the table. Unless told otherwise, Alert is at (0, 0) and Bold at (4, 0), both running north at medium
 * sail, loaded with round shot; the American has the initiative, and nobody holds a card.
 */
export interface Setting extends Components, Omit<Layout, 'ships'> {
  readonly alert?: ShipChanges;
  readonly bold?: ShipChanges;
  /** Given, she joins Alert. */
  readonly consort?: ShipChanges;
  /** Given, she joins Bold. */
  readonly dash?: ShipChanges;
}

/** A face-down load marker in an impulse box. */
export const loading = (shot: Shot, due: number): { shot: Shot; due: number } => ({ shot, due });
/** The British hold the initiative. */
export const BRITISH_INITIATIVE = { initiative: { side: 'british', turns: 1 } } as const;

/** A game in progress. A roll that is missing or left over, or a malformed event, fails the test. */
export class Table {
  /** Every event so far. */
  readonly log: GameEvent[] = [];

  constructor(
    readonly engine: Engine<WithAnyScenario<CaptainsSea>>,
    public state: State,
  ) {
    this.become(state);
  }

  private become(state: State): this {
    this.state = state;
    for (const event of state.events) this.log.push(this.engine.eventSchema.parse(event));
    return this;
  }

  /** Who is asked what, such as `british fire`; the dice are `chance`. */
  get asked(): string {
    const pending = this.engine.pendingDecisions(this.state);
    return pending.map(({ player, kind }) => (player === 'chance' ? player : `${player} ${kind}`)).join(', ');
  }

  private get seat(): Player | 'chance' {
    return must(this.engine.pendingDecisions(this.state)[0], 'A decision').player;
  }

  /** The offers to the first seat that is asked. */
  get offers(): readonly Action[] {
    return this.engine.legalActions(this.state, this.seat);
  }

  /** Acts, for the first seat that is asked unless the fields name another. */
  act(type: Action['type'], fields: object = {}): this {
    return this.become(this.engine.applyAction(this.state, { type, player: this.seat, ...fields } as Action));
  }

  /** The code with which an action would be refused. */
  refusal(type: Action['type'], fields: object = {}): string | undefined {
    return this.engine.checkAction(this.state, { type, player: this.seat, ...fields })?.code;
  }

  /** Supplies dice or cards, by the ids of their rolls. */
  roll(script: Script<CaptainsSea>): this {
    return this.become(applyScripted(this.engine, this.state, [], { ...script, rest: 'ask' }));
  }

  /** Supplies a card. */
  draw(card: string): this {
    return this.roll({ bridgeCard: [card] });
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

/** Sets the table at a moment, with manual dice. */
export function begin(at: Moment, setting: Setting = {}, on = plainEngine): Table {
  const { cards, damage, moraleDice, fireDice, pack, alert = {}, bold = {}, consort, dash, ...layout } = setting;
  const own = cards || damage || moraleDice || fireDice || pack ? on.createEngine(testPack(setting)) : on;
  const ship = (id: string, x: number, changes: ShipChanges | undefined): ShipGiven[] => {
    if (!changes) return [];
    const card = cardOf(own.pack, { id });
    const { rigging = card.rigging, crew = card.crew, hull = {}, ...rest } = changes;
    const hits = Object.entries(hull).map(([section, left]) => [
      section,
      card.sections[section as Section].length - left,
    ]);
    const damage = { rigging: card.rigging - rigging, crew: card.crew - crew, ...Object.fromEntries(hits) };
    const side = id === 'alert' || id === 'consort' ? 'american' : 'british';
    return [{ id, side, x, y: 0, sail: 'medium', speed: 0, damage, ...rest }];
  };
  const ships = [
    ...ship('alert', 0, alert),
    ...ship('consort', -4, consort),
    ...ship('bold', 4, bold),
    ...ship('dash', 8, dash),
  ];
  return new Table(
    own,
    position({ at, dice: 'manual', initiative: { side: 'american', turns: 1 }, ships, ...layout }, own),
  );
}

/** A new game over the test components, at its first decision. */
export const newTable = (options?: Options): Table =>
  new Table(plainEngine, plainEngine.createGame({ scenario: 'test', dice: 'manual', options }));

/** Chasers that stay out of a test's way until impulse 12. */
export const NO_CHASERS = { chasersDue: { bow: 12, stern: 12 } } as const;

/** Begins the cycle with impulse 1 live but nobody moving, and Alert's starboard guns fully manned. */
export function atTheGuns(setting: Setting = {}, on = plainEngine): Table {
  return begin(
    'impulses',
    {
      ...setting,
      alert: {
        chasersDue: { bow: 1, stern: null },
        tasks: { starboardForeGuns: 3, starboardAftGuns: 3 },
        ...setting.alert,
      },
      bold: { ...NO_CHASERS, ...setting.bold },
    },
    on,
  );
}

/** Alert's whole starboard broadside at Bold's hull. */
export const BROADSIDE = { ship: 'alert', target: 'bold', battery: 'starboard', sections: 'both', aim: 'low' } as const;

/** Puts Bold in Alert's square, on her starboard side. */
export const alongside = (setting: Setting = {}, grapple?: 'grappled' | 'disengaged'): Setting => ({
  ...setting,
  alert: {
    ...(grapple === 'grappled' && { grappled: 'bold' }),
    disengaged: grapple === 'disengaged',
    ...setting.alert,
  },
  bold: { x: 0, disengaged: grapple === 'disengaged', ...setting.bold },
});

/** The same face, several times. */
export const times = (count: number, face: number): number[] => Array.from({ length: count }, () => face);
