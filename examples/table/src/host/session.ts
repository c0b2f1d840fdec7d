// One game at the table: whose eyes the screen is for, and which answers the host gives itself.
import { type BaseAction, createRandom, type Decision, type Match } from 'age-of-sail/core';
import { nanoid } from 'nanoid';
import { ownPackOf } from './packs.js';
import type { Preferences, Snapshot } from './protocol.js';
import { LOG_PAGE, linesOf, offersOf, sidesOf } from './scene.js';
import { movedTo, onTable, type Sitting, withCampaign } from './sitting.js';

/** Whether people roll for it. Draws, blank ones included, are the host's: what is left to draw can be secret. */
const isRoll = (decision: Decision | null): boolean =>
  decision?.player === 'chance' && decision.kind === 'roll' && !decision.secret;

/** What the session knows of a snapshot. */
export type Scene = Omit<Snapshot, 'key' | 'ticket' | 'isPaused' | 'isFollowing'>;

/** What a battle's snapshot takes from its campaign. The seats keep the sides that they have there. */
function campaignBehind({ id, match, battles }: Sitting): Partial<Scene> {
  const order = battles?.campaign.battle && match.engine.viewFor(match.state, null).orderOfBattle;
  if (!order) return {};
  return {
    campaign: { game: id, turn: match.state.turn, place: order.place },
    sides: Object.fromEntries(order.fleets.map(({ player, side }) => [player, side])),
  };
}

/** One game at the table. */
export class Session {
  /** Seeds the host's own answers. A match that was opened from a save has no seed, but must not be foreseen. */
  readonly #seed: string;
  #sitting: Sitting;
  readonly #humans: readonly string[];
  /** The seat that last took the screen. */
  #viewer: string | null = null;
  /** Whether that seat has answered anything since. */
  #hasAnswered = false;
  #logLength = LOG_PAGE;

  constructor(sitting: Sitting) {
    this.#sitting = sitting;
    this.#seed = sitting.match.setup?.seed ?? nanoid();
    this.#humans = sitting.match.state.players.filter((seat) => sitting.seating[seat] === 'human');
    if (this.#humans.length === 1) this.#viewer = this.#humans[0] ?? null;
  }

  /** The match as it stands. */
  get sitting(): Sitting {
    return this.#sitting;
  }

  get #match(): Match {
    return onTable(this.#sitting).match;
  }

  set #match(match: Match) {
    this.#sitting = movedTo(this.#sitting, match);
  }

  get #game(): Sitting['game'] {
    return onTable(this.#sitting).game;
  }

  /** Whether a seat is the referee's. He is asked only in a game that came from a file with his report begun. */
  #isReferee(seat: string | undefined): boolean {
    return seat === 'referee' && this.#sitting.battles !== null;
  }

  /** The question to be answered next. In a sealed choice the computer goes first, and then whoever has the screen. */
  #decision(): Decision | null {
    const pending = this.#match.engine.pendingDecisions(this.#match.state);
    return (
      pending.find(({ player }) => !this.#humans.includes(player)) ??
      pending.find(({ player }) => player === this.#viewer) ??
      pending[0] ??
      null
    );
  }

  /** Whether two people share the screen and have something to hide from each other. */
  #isGuarded(decision: Decision | null): boolean {
    if (this.#humans.length < 2) return false;
    const { engine, state } = this.#match;
    return decision?.secret === true || this.#game.hasSecrets(engine.viewFor(state, null));
  }

  #coverFor(decision: Decision | null): string | null {
    const isOther = decision && this.#humans.includes(decision.player) && decision.player !== this.#viewer;
    return isOther && this.#isGuarded(decision) ? decision.player : null;
  }

  /** The seat whose view is on the screen. Real dice are rolled, and the end is read, with both players looking on. */
  #seatShown(decision: Decision | null): string | null {
    if (this.#coverFor(decision)) return null;
    if (decision && this.#humans.includes(decision.player)) return decision.player;
    return this.#isGuarded(decision) ? null : this.#viewer;
  }

  /** The seat that may undo and redo. Behind a cover it is no longer known who is at the screen. */
  #undoer(): string | null {
    return this.#coverFor(this.#decision()) ? null : this.#viewer;
  }

  /** A seat's only answer, unless it has odds that the player should see first. */
  #forcedAnswer(seat: string): BaseAction | null {
    const [only, other] = this.#match.engine.legalActions(this.#match.state, seat);
    return only && !other && !this.#game.risky.includes(only.type) ? only : null;
  }

  /** The answer that the host gives without asking anybody, if there is one. */
  #ownAnswer({ autoSkip }: Preferences): BaseAction | null {
    const decision = this.#decision();
    if (!decision || this.#isReferee(decision.player)) return null;
    const { engine, state, step } = this.#match;
    const legal = engine.legalActions(state, decision.player);
    const { match, battles } = this.#sitting;
    const seed = battles?.campaign.battle ? `${this.#seed}/${match.step}/${step}` : `${this.#seed}/${step}`;
    if (decision.player === 'chance') return isRoll(decision) ? null : createRandom(seed).pick(legal);
    if (!this.#humans.includes(decision.player)) {
      return engine.suggestAction(engine.viewFor(state, decision.player), legal, seed);
    }
    // If the screen came straight back, the other player would know that there had been no choice.
    const wouldTell = this.#isGuarded(decision) && !(decision.player === this.#viewer && this.#hasAnswered);
    // A question that has come back by an undo is not skipped again.
    return autoSkip && !wouldTell && !this.#match.canRedo(decision.player) ? this.#forcedAnswer(decision.player) : null;
  }

  /** Gives one of the host's own answers, and says whether the screen would show anything of it. */
  step(preferences: Preferences): 'seen' | 'unseen' | 'waiting' {
    // People are left to look at the end of a battle.
    if (this.#humans.length === 0 && this.report()) return 'seen';
    const action = this.#ownAnswer(preferences);
    if (!action) return 'waiting';
    this.#match = this.#match.play(action);
    const { engine, state } = this.#match;
    return state.events.length > 0 && engine.viewFor(state, this.#viewer).events.length > 0 ? 'seen' : 'unseen';
  }

  /** Takes a person's actions in turn, and stops where somebody else must answer or the next is not on offer. */
  act(actions: readonly BaseAction[]): boolean {
    const before = this.#match;
    for (const action of actions) {
      const decision = this.#decision();
      if (decision?.player !== action.player || this.#coverFor(decision)) break;
      const { engine, state } = this.#match;
      if (engine.checkAction(state, action)) break;
      this.#match = this.#match.play(action);
      this.#hasAnswered = true;
      if (state.players.includes(action.player)) this.#viewer = action.player;
      // Either player may have typed the die, so the next question is covered whoever it is for.
      else if (this.#isGuarded(decision)) this.#viewer = null;
    }
    return this.#match !== before;
  }

  /** Takes a battle that is over back to its campaign. */
  report(): boolean {
    const campaign = this.#sitting.battles?.campaign;
    if (!campaign?.battle?.state.outcome) return false;
    this.#sitting = withCampaign(this.#sitting, campaign.report());
    // Both have been looking at the battle, so the campaign's next question is covered whoever it is for.
    if (this.#humans.length > 1) this.#viewer = null;
    return true;
  }

  /** Hands the screen to the seat that the cover names. */
  uncover(): boolean {
    const seat = this.#coverFor(this.#decision());
    if (!seat) return false;
    this.#viewer = seat;
    this.#hasAnswered = false;
    return true;
  }

  /** Takes back the viewer's last real choice, with the forced answers that followed it. */
  undo({ autoSkip }: Preferences): boolean {
    const seat = this.#undoer();
    if (!seat || !this.#match.canUndo(seat)) return false;
    const wasShown = this.#seatShown(this.#decision()) === seat;
    do this.#match = this.#match.undo(seat);
    while (autoSkip && this.#forcedAnswer(seat) && this.#match.canUndo(seat));
    // At a screen that both were looking at, either may have pressed Undo.
    if (!wasShown && this.#isGuarded(this.#decision())) this.#viewer = null;
    return true;
  }

  /** Takes an undone choice again, with the forced answers that followed it. */
  redo({ autoSkip }: Preferences): boolean {
    const seat = this.#undoer();
    if (!seat || !this.#match.canRedo(seat)) return false;
    do this.#match = this.#match.redo(seat);
    while (autoSkip && this.#forcedAnswer(seat) && this.#match.canRedo(seat));
    return true;
  }

  /** Gives up the game for a seat that a person plays. */
  concede(seat: string): boolean {
    if (!this.#humans.includes(seat) || this.#match.state.outcome) return false;
    this.#match = this.#match.concede(seat);
    return true;
  }

  /** Shows more of the log. */
  lengthenLog(): void {
    this.#logLength *= 4;
  }

  /** What may be on the screen. With `isAsking` false, the host still has answers of its own to give. */
  scene(isAsking: boolean): Scene {
    const { id, game, match } = onTable(this.#sitting);
    const { seating } = this.#sitting;
    const { engine, state } = match;
    const decision = this.#decision();
    const coverFor = this.#coverFor(decision);
    const isHuman = decision !== null && (this.#humans.includes(decision.player) || this.#isReferee(decision.player));
    const question = isAsking && !coverFor && (isHuman || isRoll(decision)) ? decision : null;
    const seat = this.#seatShown(decision);
    const view = engine.viewFor(state, seat);
    const log = match.log(seat);
    const undoer = this.#undoer();
    return {
      game: id,
      seating,
      sides: sidesOf(game, view),
      view,
      pack: ownPackOf(engine),
      coverFor,
      question,
      offers: offersOf(game, view, question ? engine.legalActions(state, question.player) : []),
      log: linesOf(game, view, log, log.length - this.#logLength),
      hasRealDice: state.dice.mode === 'manual',
      canUndo: undoer !== null && match.canUndo(undoer),
      canRedo: undoer !== null && match.canRedo(undoer),
      ...campaignBehind(this.#sitting),
    };
  }
}
