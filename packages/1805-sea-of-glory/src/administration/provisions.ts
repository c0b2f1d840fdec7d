import { must } from '@age-of-sail/core/authoring';
import { drawSome } from '../draw.js';
import { chartOf } from '../map/places.js';
import { refusal } from '../refusals.js';
import type { State } from '../state.js';
import { type Context, type Frame, type Game, type Order, sealed } from '../types.js';
import { todayOf } from './calendar.js';

const MAY = 'May Sortie';
const MAY_NOT = 'May Not Sortie';

/** The Allies draw the turn's chits from a full cup (§5.8, §5.12). */
export function drawProvisions(game: Game): void {
  const { provisions } = game.pack.chits;
  const cup = [...Array<string>(provisions.maySortie).fill(MAY), ...Array<string>(provisions.mayNot).fill(MAY_NOT)];
  const drawn = drawSome(game, { label: 'a provisions chit', rule: '5.12' }, cup, todayOf(game).provisions);
  const maySortie = drawn.filter((chit) => chit === MAY).length;
  const hand = { maySortie, mayNot: drawn.length - maySortie };
  game.tell('allied', { type: 'provisionsDrawn', rule: '5.12', ...hand });
  game.next({ kind: 'provisions', ...hand });
}

type Chit = State['provisions'][number];

/** By port, and there face up before face down, since the order of placing would hint at the faces. */
const inOrder = (chits: readonly Chit[]): Chit[] =>
  chits.toSorted((a, b) => (a.port === b.port ? Number(b.shown) - Number(a.shown) : a.port < b.port ? -1 : 1));

const faceDownAt = ({ state }: Context, port: string): Chit[] =>
  state.provisions.filter((chit) => chit.port === port && !chit.shown);

function turnUp(game: Game, chit: Chit, rule: string): void {
  const { provisions } = game.state;
  game.edit().provisions = inOrder(provisions.with(provisions.indexOf(chit), { ...chit, shown: true }));
  game.emit({ type: 'provisionsShown', rule, port: chit.port, maySortie: chit.maySortie, reveals: true });
}

/** Shows a May Sortie chit at the port of a sortie, unless one is face up there already (§11.1). */
export function showMaySortie(game: Game, port: string): void {
  const chit = faceDownAt(game, port).find(({ maySortie }) => maySortie);
  const isShown = game.state.provisions.some((it) => it.port === port && it.maySortie && it.shown);
  if (chit && !isShown) turnUp(game, chit, '11.1');
}

/** Spies turn over one of a port's face-down chits, by lot (§15.0). */
export function spyOnProvisions(game: Game, port: string): void {
  const chits = faceDownAt(game, port);
  const faces = chits.map(({ maySortie }) => (maySortie ? MAY : MAY_NOT));
  const [face] = drawSome(game, { label: 'the provisions chit that is spied on', rule: '15.0' }, faces, 1);
  turnUp(game, must(chits.find(({ maySortie }) => maySortie === (face === MAY))), '15.0');
}

type Picks = readonly Order<'provision'>[];

function alliedPorts(context: Context): string[] {
  const { atlantic, mediterranean } = chartOf(context).portsIn;
  return [...atlantic, ...mediterranean].filter((port) => context.state.holders[port] === 'allied');
}

const facesLeft = (frame: Frame<'provisions'>, picks: Picks): boolean[] =>
  [true, false].filter(
    (face) => picks.filter((it) => it.maySortie === face).length < (face ? frame.maySortie : frame.mayNot),
  );

/** Every chit goes face down on any Allied port in Europe. An empty port makes a good bluff. */
export const provisions = sealed('provisions', {
  takes: ['provision'],
  ask: (context, frame, player, picks) =>
    player === 'allied' && picks.length < frame.maySortie + frame.mayNot && alliedPorts(context).length > 0
      ? { kind: 'provisions', rule: '5.12', prompt: 'Place a provisions chit.' }
      : null,
  offers(context, frame, player, picks) {
    const ports = alliedPorts(context);
    return facesLeft(frame, picks).flatMap((maySortie) =>
      ports.map((port) => ({ type: 'provision', player, port, maySortie })),
    );
  },
  refuse: (_context, frame, { maySortie }, picks) =>
    refusal(facesLeft(frame, picks).includes(maySortie) ? 'BAD_PROVISIONS_PORT' : 'NO_SUCH_CHIT'),
  resolve(game, _frame, picksOf) {
    const placed = inOrder(picksOf('allied').map(({ port, maySortie }) => ({ port, maySortie, shown: false })));
    game.edit().provisions = placed;
    game.emit({ type: 'provisionsPlaced', rule: '5.12', ports: placed.map(({ port }) => port) });
  },
});
