// Plays a layout through the public API with manual dice, so that a missing or unused roll fails the test.

import { must, sumOf } from '@age-of-sail/core/authoring';
import { applyScripted, type Script } from '@age-of-sail/core/testing';
import { engine, type SeaOfGlory } from '../game.js';
import { type Block, type Harbour, intentSchema } from '../model/pieces.js';
import { atSea } from '../model/places.js';
import type { Side } from '../model/terms.js';
import type { Action as Move } from '../rules/builders.js';
import type { Action, GameEvent, State } from '../rules/index.js';
import type { View } from '../view/schema.js';
import { position } from './index.js';
import { type Contents, layoutOf, type Sketch } from './sketch.js';

/** The piece that pads a secret number of draws. */
const BLANK = '(nothing)';

type Fields<Type> = Partial<Omit<Move<Type>, 'type'>>;

/** A game in progress, with every event since it was laid out. */
export class Table {
  events: GameEvent[] = [];

  constructor(public state: State) {}

  /** The first pending decision, as `side:kind`, or `chance`, or `over`. */
  get asked(): string {
    const [first] = engine.pendingDecisions(this.state);
    if (!first) return 'over';
    return first.player === 'chance' ? 'chance' : `${first.player}:${first.kind}`;
  }

  /** What the dice are wanted for. */
  get prompt(): string {
    return engine.pendingDecisions(this.state)[0]?.prompt ?? '';
  }

  apply(action: Action): this {
    return this.arriveAt(engine.applyAction(this.state, action));
  }

  protected arriveAt(state: State): this {
    this.state = state;
    this.events.push(...state.events);
    if (this.cup.length === 1 && this.cup[0] === BLANK) return this.draw();
    return this.isIdle ? this.act('done') : this;
  }

  /** Whether an activation waits only for the British to confirm that they have no damaged ship to send home. */
  private get isIdle(): boolean {
    const { activation, battle, picks } = this.state;
    const isOpening = activation !== null && !battle && !picks && this.asked === 'british:homeward';
    return isOpening && this.offers('sendHome').length === 0;
  }

  private action<Type extends Move['type']>(type: Type, fields?: Fields<Type>): Action {
    const defaults = type === 'activate' ? { course: null } : type === 'sortie' ? { block: null } : {};
    return { type, player: engine.pendingDecisions(this.state)[0]?.player, ...defaults, ...fields } as Action;
  }

  /** Acts for the first seat that is asked, unless the fields name another. */
  act<Type extends Move['type']>(type: Type, fields?: Fields<Type>): this {
    return this.apply(this.action(type, fields));
  }

  /** The code with which an action is refused, or null. */
  refusal<Type extends Move['type']>(type: Type, fields?: Fields<Type>): string | null {
    return engine.checkAction(this.state, this.action(type, fields))?.code ?? null;
  }

  offers<Type extends Move['type']>(type: Type, side?: Side): Move<Type>[] {
    const legal = engine.legalActions(this.state, side ?? must(engine.pendingDecisions(this.state)[0]).player);
    return legal.filter((action): action is Move<Type> => action.type === type);
  }

  /** Takes the first offer of a type, some number of times. */
  first(type: Move['type'], times = 1): this {
    for (let time = 0; time < times; time++)
      this.apply(must(this.offers(type)[0], `An offer to ${type} at ${this.asked}`));
    return this;
  } /** Gives dice and draws by their ids. All must be used, and play stops at the first that is not given. */
  roll(rolls: Script<SeaOfGlory>): this {
    return this.arriveAt(applyScripted(engine, this.state, [], { ...rolls, rest: 'ask' }));
  }

  /** The id of the roll or draw that is wanted, if one is. */
  get rolling(): string | undefined {
    return engine.pendingDecisions(this.state)[0]?.roll;
  }

  /** The pieces that could be drawn now. */
  get cup(): string[] {
    return engine.legalActions(this.state, 'chance').flatMap((it) => (it.type === 'drawPiece' ? it.piece : []));
  }

  /** Draws a piece, or the first in the cup. */
  draw(piece = this.cup[0]): this {
    const offer = engine.legalActions(this.state, 'chance').find((it) => it.type === 'drawPiece' && it.piece === piece);
    return this.apply(must(offer, `A draw of ${piece} at ${this.asked}`));
  }

  /** Answers `done` until that question is asked. */
  passTo(asked = 'chance'): this {
    while (this.asked !== asked) this.act('done');
    return this;
  }

  /** Takes the moving block through hexes and patrol zones. */
  go(...steps: string[]): this {
    for (const step of steps) {
      const to = intentSchema.safeParse(step).data;
      if (to) this.act('declare', { to });
      else if (step === 'halt' || step === 'shuffle') this.act(step);
      else this.act('sail', { hex: step });
    }
    return this;
  }

  move(block: string, ...steps: string[]): this {
    return this.act('activate', { block }).go(...steps);
  }

  /** Musters every undamaged ship and every admiral in a port. */
  sortie(port: string, destination: string | null = null, block: string | null = null): this {
    this.act('sortie', { port, block });
    if (this.offers('pickSound').length > 0) this.act('pickSound');
    return this.first('pickAdmiral', this.offers('pickAdmiral').length).act('putToSea', { destination });
  }

  find(id: string): Block | undefined {
    return [...this.state.blocks.british, ...this.state.blocks.allied].find((block) => block.id === id);
  }

  block(id: string): Block {
    return must(this.find(id), `The block ${id}`);
  }

  harbour(port: string): Harbour {
    return must(this.state.harbours[port]);
  }

  /** The sound, damaged and wrecked ships of a block, or of a harbour. */
  tally(holder: string | Harbour): number[] {
    const { ships } = typeof holder === 'string' ? this.block(holder) : holder;
    return ['sound', 'damaged', 'wrecked'].map(
      (condition) => ships.filter((ship) => ship.condition === condition).length,
    );
  }

  view(seat: Side | null): View {
    return engine.viewFor(this.state, seat);
  }

  /** The events of a type so far: in their fullest form, or as one seat saw them. */
  all<Type extends GameEvent['type']>(type: Type, seat?: Side): Extract<GameEvent, { type: Type }>[] {
    const isSeen = ({ seenBy, hiddenFrom }: GameEvent): boolean =>
      seat ? (seenBy ?? seat) === seat && hiddenFrom !== seat : !hiddenFrom;
    return this.events.filter(
      (event): event is Extract<GameEvent, { type: Type }> => event.type === type && isSeen(event),
    );
  }

  last<Type extends GameEvent['type']>(type: Type, seat?: Side): Extract<GameEvent, { type: Type }> {
    return must(this.all(type, seat).at(-1), `An event ${type}`);
  }

  /** What was added to the dice of each search so far. */
  get searchBonuses(): number[] {
    return this.all('searched').map(({ roll }) => sumOf(roll.modifiers));
  }

  /** The scores as they stand. */
  get scores(): Readonly<Record<string, number>> {
    return must((this.state.outcome ? this.state : engine.concede(this.state, 'british')).outcome).scores;
  }

  /** Passes through the rest of the administration phase, with the first of every draw and offer. */
  administer(): this {
    while (this.rolling !== 'chit') {
      if (this.asked === 'chance') this.draw();
      else this.first(this.asked === 'allied:provisions' ? 'provision' : 'done');
    }
    return this;
  }
}

/** A table that waits for the next activation chit. */
export const table = (sketch: Sketch = {}): Table => new Table(position(layoutOf(sketch)));

/** A table at the start of a turn, whose date is that of the sketch. */
export function newTurn(sketch: Sketch = {}): Table {
  return table({ ...sketch, date: (sketch.date ?? 10) - 1, drawn: ['initiative-1', ...(sketch.drawn ?? [])] }).roll({
    chit: ['initiative-2'],
  });
}

/** A table on which a wind chit has been drawn and that side is to move. */
export const wind = (chit: string, side: Side, sketch: Sketch): Table =>
  table({ initiative: side, ...sketch }).roll({ chit: [chit] });

/** The Channel Fleet has spotted the Brest Fleet in open sea, and the weather gauge is to be rolled for. */
export function encounter(british: Contents, allied: Contents, sketch: Sketch = {}): Table {
  const blocks = {
    channel: [atSea('0410'), british],
    brest: [atSea('0410'), { bound: 'bantry-bay', ...allied }],
    ...sketch.blocks,
  } as const;
  return table({ ...sketch, blocks })
    .roll({ chit: ['british-2'] })
    .move('channel', 'halt')
    .act('done')
    .roll({ search: [6, 6] });
}

/** The same, with the British to windward and the first signals to be made. The dice give three rounds. */
export function battle(british: Contents, allied: Contents, sketch: Sketch = {}): Table {
  const at = encounter(british, allied, sketch)
    .roll({ weatherGauge: [6, 1] })
    .act('takeGauge', { windward: true, catchAtAnchor: false })
    .act('engage');
  while (at.asked.endsWith(':day')) at.act('adjustDay', { by: 0 });
  return at;
}

/** Both admirals signal, and both succeed. */
export function signal(at: Table, british: string, allied: string, full: readonly Side[] = []): Table {
  for (const [player, tactic] of [
    ['british', british],
    ['allied', allied],
  ] as const) {
    at.act('signal', { player, tactic, sail: full.includes(player) ? 'full' : 'easy' });
  }
  return at.roll({ command: [1, 1] });
}

/** Places every hit on the first ship that can take it. */
export function placeHits(at: Table): Table {
  while (at.asked.endsWith(':hits')) at.first('hit');
  return at;
}
