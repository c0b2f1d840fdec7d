import { defineRule, must, wholeSchema } from '@age-of-sail/core/authoring';
import * as z from 'zod';
import { portId } from '../../model/ids.js';
import { countSchema } from '../../model/terms.js';
import { todayOf } from '../../pack/calendar.js';
import { chartOf } from '../../pack/waters.js';
import { drawSome } from '../basics/secrecy.js';
import { OUTSIDE_ACTIVATION } from '../basics/steps.js';
import { type Action, type Context, type Frame, type Game, type State, sealed } from '../builders.js';

const parts = defineRule({
  sections: ['5.12', '5.8'],
  frames: {
    /** Every chit goes face down on any Allied port in Europe. An empty port makes a good bluff. */
    provisions: {
      /** How many May Sortie chits were drawn. */
      maySortie: wholeSchema(0, 10),
      /** How many May Not Sortie chits were drawn. */
      mayNot: wholeSchema(0, 10),
    },
  },
  decisions: {
    /** On which port the next provisions chit goes. */
    provisions: {},
  },
  actions: {
    /** Places a provisions chit on a port. */
    provision: {
      /** The port. */
      port: portId,
      /** Whether the chit reads May Sortie. */
      maySortie: z.boolean(),
    },
  },
  events: {
    /** The Allies drew provisions chits. */
    provisionsDrawn: {
      /** How many read May Sortie. */
      maySortie: countSchema,
      /** How many read May Not Sortie. */
      mayNot: countSchema,
    },
    /** The Allies placed provisions chits. */
    provisionsPlaced: {
      /** The port of each chit. */
      ports: z.array(portId).max(60),
    },
    /** A provisions chit was turned over. */
    provisionsShown: {
      /** The port. */
      port: portId,
      /** Whether the chit reads May Sortie. */
      maySortie: z.boolean(),
    },
  },
  refusals: {
    /** You hold no more provisions chits of that kind. */
    NO_SUCH_CHIT: {},
    /** A provisions chit goes on an Allied European port. */
    BAD_PROVISIONS_PORT: {},
  },
  rolls: {
    /** The draw of a provisions chit. */
    provisions: {},
    /** Which of a port's face-down chits the spies turn over. */
    spiedProvisions: { rule: '15.0' },
  },
  messages: {
    /** A provisions chit in the cup. */
    provisionsChit: {
      /** Whether the chit reads May Sortie. */
      maySortie: z.boolean(),
    },
  },
});

/** The id of a May Sortie chit in a draw. Records hold it, so it stays as it is. */
export const MAY_SORTIE = 'May Sortie';
/** The id of a May Not Sortie chit in a draw. */
export const MAY_NOT_SORTIE = 'May Not Sortie';

/** The Allies draw the turn's chits from a full cup (5.8, 5.12). */
export function drawProvisions(game: Game): void {
  const { provisions } = game.pack.chits;
  const cup = [
    ...Array<string>(provisions.maySortie).fill(MAY_SORTIE),
    ...Array<string>(provisions.mayNot).fill(MAY_NOT_SORTIE),
  ];
  const drawn = drawSome(game, { id: 'provisions' }, cup, todayOf(game).provisions);
  const maySortie = drawn.filter((chit) => chit === MAY_SORTIE).length;
  const hand = { maySortie, mayNot: drawn.length - maySortie };
  game.tell('allied', { type: 'provisionsDrawn', rule: '5.12', ...hand });
  game.next({ kind: 'provisions', ...hand });
}

type Chit = State['provisions'][number];

/** By port, and there face up before face down, since the order of placing would hint at the faces. */
export const inOrder = (chits: readonly Chit[]): Chit[] =>
  chits.toSorted((a, b) => (a.port === b.port ? Number(b.shown) - Number(a.shown) : a.port < b.port ? -1 : 1));

const faceDownAt = ({ state }: Context, port: string): Chit[] =>
  state.provisions.filter((chit) => chit.port === port && !chit.shown);

function turnUp(game: Game, chit: Chit, rule: string): void {
  const { provisions } = game.state;
  game.edit().provisions = inOrder(provisions.with(provisions.indexOf(chit), { ...chit, shown: true }));
  game.emit({ type: 'provisionsShown', rule, port: chit.port, maySortie: chit.maySortie, reveals: true });
}

/** Shows a May Sortie chit at the port of a sortie, unless one is face up there already (11.1). */
export function showMaySortie(game: Game, port: string): void {
  const chit = faceDownAt(game, port).find(({ maySortie }) => maySortie);
  const isShown = game.state.provisions.some((it) => it.port === port && it.maySortie && it.shown);
  if (chit && !isShown) turnUp(game, chit, '11.1');
}

/** Spies turn over one of a port's face-down chits, by lot (15.0). */
export function spyOnProvisions(game: Game, port: string): void {
  const chits = faceDownAt(game, port);
  const faces = chits.map(({ maySortie }) => (maySortie ? MAY_SORTIE : MAY_NOT_SORTIE));
  const [face] = drawSome(game, { id: 'spiedProvisions' }, faces, 1);
  turnUp(game, must(chits.find(({ maySortie }) => maySortie === (face === MAY_SORTIE))), '15.0');
}

type Picks = readonly Action<'provision'>[];

function alliedPorts(context: Context): string[] {
  const { atlantic, mediterranean } = chartOf(context).portsIn;
  return [...atlantic, ...mediterranean].filter((port) => context.state.holders[port] === 'allied');
}

const facesLeft = (frame: Frame<'provisions'>, picks: Picks): boolean[] =>
  [true, false].filter(
    (face) => picks.filter((it) => it.maySortie === face).length < (face ? frame.maySortie : frame.mayNot),
  );

/** Provisions chits say from which of their European ports the Allies may sortie. */
export const provisions = parts.with(
  sealed('provisions', {
    asks: ['provisions'],
    takes: ['provision'],
    place: { ...OUTSIDE_ACTIVATION, before: ['conseil'], once: true },
    validate({ pack: { chits } }, { maySortie, mayNot }, report) {
      if (maySortie > chits.provisions.maySortie || mayNot > chits.provisions.mayNot || maySortie + mayNot > 10)
        report([], 'has more chits than can be drawn');
    },
    ask: (context, frame, player, picks) =>
      player === 'allied' && picks.length < frame.maySortie + frame.mayNot && alliedPorts(context).length > 0
        ? { kind: 'provisions' }
        : null,
    offers(context, frame, player, picks) {
      const ports = alliedPorts(context);
      return facesLeft(frame, picks).flatMap((maySortie) =>
        ports.map((port) => ({ type: 'provision', player, port, maySortie })),
      );
    },
    refuse: (_context, frame, { maySortie }, picks) =>
      facesLeft(frame, picks).includes(maySortie) ? 'BAD_PROVISIONS_PORT' : 'NO_SUCH_CHIT',
    resolve(game, _frame, picksOf) {
      const placed = inOrder(picksOf('allied').map(({ port, maySortie }) => ({ port, maySortie, shown: false })));
      game.edit().provisions = placed;
      game.emit({ type: 'provisionsPlaced', rule: '5.12', ports: placed.map(({ port }) => port) });
    },
  }),
);
