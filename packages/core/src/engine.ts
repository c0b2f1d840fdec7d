// The contract that every game meets, and the types that it is written in.
import type * as z from 'zod';
import type { Refusal } from './errors.js';
import type { HouseRules, HouseStamp } from './house-rules.js';
import type { Catalogue, Message, TextOptions, WordedMessage } from './text/message.js';

/** What every action has. */
export interface BaseAction {
  /** What is done. It narrows the other fields. */
  readonly type: string;
  /** The seat that does it. */
  readonly player: string;
}

/** What every event has. */
export interface BaseEvent {
  /** What happened. It narrows the other fields. */
  readonly type: string;
  /** The rulebook section that made it happen. */
  readonly rule: string;
  /** In a state, the only seat that sees it. Never in a view. */
  readonly seenBy?: string | undefined;
  /** In a state, the seat that sees a private form in its place. Never in a view. */
  readonly hiddenFrom?: string | undefined;
  /** Present if it shows a side something that was hidden, so that it cannot be undone. */
  readonly reveals?: true | undefined;
}

/** What every frame on the agenda has. */
export interface BaseFrame {
  /** The name of the procedure. */
  readonly kind: string;
}

/** How a game ended. */
export interface Outcome<Player extends string = string> extends Message {
  /** The seat that won, or `null` in a draw. */
  readonly winner: Player | null;
  /** Why, in the engine's language. */
  readonly reason: string;
  /** The rulebook section. */
  readonly rule: string;
  /** Each seat's score. */
  readonly scores: Readonly<Record<string, number>>;
}

/** A question that a seat may answer now. */
export interface Decision<Player extends string = string, Kind extends string = string> extends Message {
  /** A stable name for the question. */
  readonly kind: Kind;
  /** The rulebook section that asks it. */
  readonly rule: string;
  /** The question, in the engine's language. */
  readonly prompt: string;
  /** For the `'chance'` seat, the id of the roll or draw. */
  readonly roll?: string | undefined;
  /** For the `'chance'` seat, what the roll or draw is for, in the engine's language. */
  readonly label?: string | undefined;
  /** Who is asked. */
  readonly player: Player;
  /** Whether the answer is hidden from the other side when it is made. */
  readonly secret: boolean;
}

/** What every pack has. */
export interface BasePack {
  /** Names this set of components. A changed pack gets its own. */
  readonly id: string;
  /** Its version. */
  readonly version: number;
  /** The earlier packs whose games go on under this one. The error that refuses such a game gives its entry. */
  readonly replaces?: readonly string[] | undefined;
}

/** How a state or a view names its pack. */
export interface PackStamp extends Pick<BasePack, 'id' | 'version'> {
  /** A fingerprint of its values. The default pack has none. */
  readonly digest?: string | undefined;
}

/** What every scenario has. */
export interface BaseScenario {
  /** Its id for `createGame`. */
  readonly id: string;
  /** Its name for a menu. */
  readonly title: string;
}

/** What states and views have in common. */
export interface CommonFields {
  /** The game's id. */
  readonly game: string;
  /** The pack that it is played with. */
  readonly pack: PackStamp;
  /** The house rules that it is played with, if any. */
  readonly houseRules?: readonly HouseStamp[] | undefined;
  /** The seats. */
  readonly players: readonly string[];
  /** The optional rules that are on: each is `true` or its settings. */
  readonly options: object;
  /** The turn in progress, counted from 1. */
  readonly turn: number;
  /** The last turn that will be played, if the caller set one. */
  readonly turnLimit: number | null;
  /** What the last action caused. */
  readonly events: readonly BaseEvent[];
  /** How the game ended, or `null` while it goes on. */
  readonly outcome: Outcome | null;
}

/** Dice that a seed decides. Whoever sees them can foresee every roll. */
export interface SeededDice {
  /** Marks them as seeded. */
  readonly mode: 'seeded';
  /** The hash of the seed. */
  readonly key: string;
  /** How many words of the key's stream have been used. */
  readonly drawn: number;
}

/** Where a game's rolls come from. No view depends on it. */
export type DiceState =
  | SeededDice
  | {
      readonly mode: 'manual';
      readonly waiting: { readonly action: BaseAction | null; readonly results: readonly number[] } | null;
    };

/** What every state has. A state holds both sides' secrets, and is for the host alone. */
export interface BaseState extends CommonFields {
  /** Where the rolls come from. */
  readonly dice: DiceState;
  /** What is left to do. Its contents are the engine's own, and change between releases. */
  readonly agenda: readonly BaseFrame[];
  /** Each seat's answers so far in a sealed choice. */
  readonly picks: Readonly<Record<string, readonly BaseAction[]>> | null;
}

/** What every view has. */
export interface BaseView extends CommonFields {
  /** Whose view it is; `null` for a spectator. */
  readonly player: string | null;
  /** Who may act now. Another seat's entry is only `{ player }`. */
  readonly pending: readonly (Pick<Decision, 'player'> & Partial<Decision>)[];
  /** This seat's own answers so far in a sealed choice. */
  readonly picks: readonly BaseAction[];
}

/** The types of one game, gathered so that code can be written once for any game. */
export interface GameTypes {
  /** A seat. */
  readonly Player: string;
  /** The whole position, secrets included. */
  readonly State: BaseState;
  /** What a seat may do. */
  readonly Action: BaseAction;
  /** What may happen. */
  readonly Event: BaseEvent;
  /** What one seat may know. */
  readonly View: BaseView;
  /** The components. */
  readonly Pack: BasePack;
  /** A scenario, with its defaults filled in. */
  readonly Scenario: BaseScenario;
  /** A scenario as a caller writes it. */
  readonly ScenarioInput: object;
  /** What a caller may pass as `options`. */
  readonly Options: object;
  /** The id of a scenario in the pack. */
  readonly ScenarioId: string;
  /** What a seat may be asked. */
  readonly DecisionKind: string;
  /** Why an action may be refused. */
  readonly RefusalCode: string;
  /** What dice may be rolled, or a piece drawn, for. */
  readonly RollId: string;
  /** Whose each roll is and what it is for, by its id. */
  readonly RollParams: Readonly<Record<string, object>>;
  /** What a card or a house rule can do. */
  readonly Effect: { readonly op: string };
  /** The questions that a UI may ask of a view. */
  readonly Queries: object;
}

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

/** A player's seat, or the host's seat for manual dice. */
export type Seat<T extends GameTypes = GameTypes> = T['Player'] | 'chance';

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
  pendingDecisions(state: T['State']): readonly Decision<Seat<T>, T['DecisionKind']>[];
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
  /** Whether what the action leads to depends on nothing that is hidden from the view's seat. */
  hasOpenOdds(view: T['View'], action: T['Action']): boolean;
  /** The answer (hold fire, play no card) that odds assume at the present interruption, or `null` if they stop here. */
  assumedAnswer(state: T['State']): T['Action'] | null;
}
