// What the states, views, actions and events of every game have.
import type { BattleReport, OrderOfBattle } from './referee/schemas.js';
import type { Message } from './text/message.js';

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
export interface Decision<Player extends string = string, Kind extends string = string, RollId extends string = string>
  extends Message {
  /** A stable name for the question. */
  readonly kind: Kind;
  /** The rulebook section that asks it. */
  readonly rule: string;
  /** The question, in the engine's language. */
  readonly prompt: string;
  /** For the `'chance'` seat, the id of the roll or draw. */
  readonly roll?: RollId | undefined;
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

/** How a state or a view names a set of house rules. */
export interface HouseStamp {
  /** Its name. A game that was begun with it opens only with it. */
  readonly id: string;
  /** Raise it when the rules change, so that no game goes on under others unannounced. */
  readonly version: number;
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
  /** While a campaign waits for the seat `'referee'`, the battle that is being fought elsewhere. */
  readonly orderOfBattle?: OrderOfBattle | undefined;
  /** What the referee has reported of it so far. Nothing takes effect until he has finished. */
  readonly reportSoFar?: BattleReport | undefined;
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
