// The contract that every game meets.
import type * as z from 'zod';
import type { BaseScenario, Decision, GameTypes, Outcome } from './base-types.js';
import type { Refusal } from './errors.js';
import type { HouseRules } from './house-rules.js';
import type { StandingOrders } from './standing-orders.js';
import type { Catalogue, Message, TextOptions, WordedMessage } from './text/message.js';

export type * from './base-types.js';

/** A game's types over a pack of your own, whose scenarios may have any ids. */
export type WithAnyScenario<T extends GameTypes> = {
  readonly Player: T['Player'];
  readonly State: T['State'];
  readonly Action: T['Action'];
  readonly Event: T['Event'];
  readonly View: T['View'];
  readonly Pack: T['Pack'];
  readonly Scenario: T['Scenario'];
  readonly ScenarioInput: T['ScenarioInput'];
  readonly Options: T['Options'];
  readonly DecisionKind: T['DecisionKind'];
  readonly RefusalCode: T['RefusalCode'];
  readonly RollId: T['RollId'];
  readonly RollParams: T['RollParams'];
  readonly Effect: T['Effect'];
  readonly Queries: T['Queries'];
  readonly ScenarioId: string;
};

/** Any `string`, which only play can judge, but no literal: a misspelt id then does not compile. */
export type UnlessLiteral<Id extends string> = string extends Id ? Id : never;

/** A player's seat, or one of the host's: `'chance'` for manual dice and, in a campaign, `'referee'` for its battles. */
export type Seat<T extends Pick<GameTypes, 'Player' | 'Action'> = GameTypes> =
  T['Player'] | 'chance' | Extract<T['Action']['player'], 'referee'>;

/** How to start a game. */
export interface Setup<T extends GameTypes = GameTypes, Id extends string = string> {
  /** The id of one of `scenarios`, or a scenario of your own. */
  readonly scenario: T['ScenarioId'] | UnlessLiteral<Id> | T['ScenarioInput'];
  /** Decides every roll. Keep it long and secret: whoever knows it can foresee the dice. */
  readonly seed: string;
  /** The optional rules to use: `true`, or an option's settings. */
  readonly options?: T['Options'] | undefined;
  /** With `'manual'`, each die and draw is a decision of the seat `'chance'`. */
  readonly dice?: 'seeded' | 'manual' | undefined;
  /** Ends the game after this many turns, and scores it as it stands. */
  readonly turnLimit?: number | undefined;
}

/** How to start a game with manual dice, which needs no seed. */
export interface ManualSetup<T extends GameTypes = GameTypes, Id extends string = string>
  extends Omit<Setup<T, Id>, 'seed' | 'dice'> {
  /** Each die and draw is a decision of the seat `'chance'`. */
  readonly dice: 'manual';
}

/** A scenario in a menu. */
export interface ScenarioSummary<Player extends string = string, Id extends string = string> extends BaseScenario {
  readonly id: Id;
  /** Its seats. */
  readonly players: readonly Player[];
}

/** An optional rule in a menu. */
export interface OptionalRule {
  /** Its key in `options`. */
  readonly id: string;
  /** Its name. */
  readonly title: string;
  /** Its rulebook section. */
  readonly rule: string;
  /** The options that it switches on with itself. */
  readonly requires: readonly string[];
  /** The options that it cannot go with. */
  readonly excludes: readonly string[];
  /** Present if it is on unless `options` gives it `false`. */
  readonly byDefault?: true;
  /** The default settings, if it has any. */
  readonly defaults?: object;
}

/** One game's rules over one pack. Every function is pure, and may be called apart from the object. */
export interface Engine<T extends GameTypes = GameTypes> {
  /** The game's id, such as `flying-colors`. */
  readonly game: string;
  /** The game's name. */
  readonly title: string;
  /** The components that this engine plays with. */
  readonly pack: T['Pack'];
  /** The components that ship with the library. */
  readonly defaultPack: T['Pack'];
  /** The scenarios in the pack. */
  readonly scenarios: readonly ScenarioSummary<T['Player'], T['ScenarioId']>[];
  /** The optional rules. */
  readonly optionalRules: readonly OptionalRule[];
  /** The recommended standing orders for a hosted game, and what else orders may name. */
  readonly standingOrders: StandingOrders<T['DecisionKind']>;
  /** Every code that a refusal can have, with its meaning. */
  readonly refusalCodes: Readonly<Record<T['RefusalCode'], string>>;
  /** Every kind of decision. The last three are the `'chance'` seat's. */
  readonly decisionKinds: readonly T['DecisionKind'][];
  /** The id of every roll and draw. */
  readonly rollIds: readonly T['RollId'][];
  /** The game's queries for a UI, over this engine's pack and in its language. */
  readonly queries: T['Queries'];
  /** The shape of a state. */
  readonly stateSchema: z.ZodType<T['State']>;
  /** The shape of an action. */
  readonly actionSchema: z.ZodType<T['Action']>;
  /** The shape of an event. */
  readonly eventSchema: z.ZodType<T['Event']>;
  /** The shape of a view. */
  readonly viewSchema: z.ZodType<T['View']>;
  /** The shape of a scenario. */
  readonly scenarioSchema: z.ZodType<T['Scenario']>;
  /** The shape of a pack. */
  readonly packSchema: z.ZodType<T['Pack']>;
  /** The same rules over other components. Throws `InvalidDataError` for a bad pack. */
  createEngine(pack: unknown): Engine<WithAnyScenario<T>>;
  /**
   * The same engine in another language. The two accept each other's states, and a message that the catalogue lacks
   * is given in English. Throws `InvalidDataError` with a path for each fault in the catalogue.
   */
  withText(catalogue: Catalogue, options?: TextOptions): Engine<T>;
  /**
   * The same engine with rules of your own, which all its functions obey. Its states name them, and no other engine
   * opens those. Throws `InvalidDataError` for bad ones.
   */
  withRules(rules: HouseRules<T>): Engine<T>;
  /** Starts a game, and runs it to its first decision. Throws `InvalidDataError` for a bad set-up. */
  createGame<Id extends string>(setup: Setup<T, Id> | ManualSetup<T, Id>): T['State'];
  /** The state after an action. Throws `IllegalActionError` unless `legalActions` offers it. */
  applyAction(state: T['State'], action: T['Action']): T['State'];
  /** The state after several actions, all or nothing, with the events of them all. */
  applyActions(state: T['State'], actions: readonly T['Action'][]): T['State'];
  /** Ends the game at once, with a loss for that seat. */
  concede(state: T['State'], player: T['Player']): T['State'];
  /** `null` if the action is legal, or else the refusal that `applyAction` would throw. */
  checkAction(state: T['State'], action: unknown): Refusal<T['RefusalCode']> | null;
  /** One decision for each seat that may act now. Empty only at the end. */
  pendingDecisions(state: T['State']): readonly Decision<Seat<T>, T['DecisionKind'], T['RollId']>[];
  /** Every action that the seat may take now. */
  legalActions(state: T['State'], player: Seat<T>): readonly T['Action'][];
  /** All that the seat may know and no more. `null` gives a spectator's view. */
  viewFor(state: T['State'], player: Seat<T> | null): T['View'];
  /** How the game ended, or `null` while it goes on. */
  outcome(state: T['State']): Outcome<T['Player']> | null;
  /** The state as JSON text, with a format number. It holds both sides' secrets. */
  saveGame(state: T['State']): string;
  /** The state in a save of this or any earlier format. Throws `InvalidDataError` for a bad one. */
  loadGame(text: string): T['State'];
  /** An action in one sentence, for a button. */
  describeAction(view: T['View'], action: T['Action']): string;
  /** An event in one sentence, for a log. */
  describeEvent(view: T['View'], event: T['Event']): string;
  /** The sentence of `describeAction`, with its id and parameters. */
  actionMessage(view: T['View'], action: T['Action']): WordedMessage;
  /** The sentence of `describeEvent`, with its id and parameters. */
  eventMessage(view: T['View'], event: T['Event']): WordedMessage;
  /** Any message in this engine's language: a decision, refusal, modifier, outcome or log entry from any other. */
  describeMessage(view: T['View'], message: Pick<Message, 'id'> & Partial<Message>): string;
  /** A computer opponent's choice among the legal actions, made from the view alone. */
  suggestAction(view: T['View'], legal: readonly T['Action'][], seed: string | number): T['Action'];
  /**
   * A whole state that the seat cannot tell from this one: the other side's secrets and the dice are drawn afresh. It
   * depends only on what the seat knows, so two states that look alike to it give the same sample.
   */
  resample(state: T['State'], seat: T['Player'], seed: string | number): T['State'];
  /** Whether what the action leads to depends on nothing that is hidden from the view's seat. */
  hasOpenOdds(view: T['View'], action: T['Action']): boolean;
  /** The answer (hold fire, play no card) that odds assume at the present interruption, or `null` if they stop here. */
  assumedAnswer(state: T['State']): T['Action'] | null;
}
