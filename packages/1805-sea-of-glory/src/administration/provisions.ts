import { drawSome } from '../draw.js';
import { chartOf } from '../map/places.js';
import { refusal } from '../refusals.js';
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

/** Turns a port's chit face up, if it has one that is face down. */
export function showProvisions(game: Game, port: string, rule: string): void {
  const index = game.state.provisions.findIndex((chit) => chit.port === port && !chit.shown);
  if (index < 0) return;
  const chit = game.edit('provisions', index);
  chit.shown = true;
  game.emit({ type: 'provisionsShown', rule, port, maySortie: chit.maySortie, reveals: true });
}

type Picks = readonly Order<'provision'>[];

function barePorts(context: Context, picks: Picks): string[] {
  const { atlantic, mediterranean } = chartOf(context).portsIn;
  return [...atlantic, ...mediterranean].filter(
    (port) => context.state.holders[port] === 'allied' && !picks.some((pick) => pick.port === port),
  );
}

const facesLeft = (frame: Frame<'provisions'>, picks: Picks): boolean[] =>
  [true, false].filter(
    (face) => picks.filter((it) => it.maySortie === face).length < (face ? frame.maySortie : frame.mayNot),
  );

/** Every chit goes face down on a different Allied port in Europe. An empty port makes a good bluff. */
export const provisions = sealed('provisions', {
  takes: ['provision'],
  ask: (context, frame, player, picks) =>
    player === 'allied' && picks.length < frame.maySortie + frame.mayNot && barePorts(context, picks).length > 0
      ? { kind: 'provisions', rule: '5.12', prompt: 'Place a provisions chit.' }
      : null,
  offers(context, frame, player, picks) {
    const ports = barePorts(context, picks);
    return facesLeft(frame, picks).flatMap((maySortie) =>
      ports.map((port) => ({ type: 'provision', player, port, maySortie })),
    );
  },
  refuse: (_context, frame, { maySortie }, picks) =>
    refusal(facesLeft(frame, picks).includes(maySortie) ? 'BAD_PROVISIONS_PORT' : 'NO_SUCH_CHIT'),
  resolve(game, _frame, picksOf) {
    // Sorted, since the order of placing would hint at the faces.
    const placed = picksOf('allied').toSorted((a, b) => (a.port < b.port ? -1 : 1));
    game.edit().provisions = placed.map(({ port, maySortie }) => ({ port, maySortie, shown: false }));
    game.emit({ type: 'provisionsPlaced', rule: '5.12', ports: placed.map(({ port }) => port) });
  },
});
