import * as z from 'zod';
import { packFor } from '../data/stamp.js';
import { parseShape } from '../data/validate.js';
import type { BaseAction, Engine, GameTypes } from '../engine.js';
import { recorderOf } from '../runtime/recorder.js';
import { fieldsOf, type Piece, pieceOf } from './fields.js';

/** The offers of one type. */
export interface TypeGroup<T extends GameTypes = GameTypes> {
  /** Their type. */
  readonly type: T['Action']['type'];
  /** The offers, in their order. */
  readonly actions: readonly T['Action'][];
}

/** The offers that concern one piece. */
export interface PieceGroup<T extends GameTypes = GameTypes> {
  /** The piece; `null` for the offers that name none, such as `pass`. */
  readonly piece: Piece | null;
  /** Its offers, by type. */
  readonly types: readonly TypeGroup<T>[];
}

/** Legal actions, sorted two ways. Each way holds every action once, and keeps their order. */
export interface OfferGroups<T extends GameTypes = GameTypes> {
  /** By type, as for a row of menus. */
  readonly byType: readonly TypeGroup<T>[];
  /** By the first piece that each names, as for a click on the board. */
  readonly byPiece: readonly PieceGroup<T>[];
}

const legalSchema = z.array(z.looseObject({ type: z.string() }));

function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => string): readonly (readonly [Item, ...Item[]])[] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return [...groups.values()];
}

const byType = (actions: readonly BaseAction[]): readonly TypeGroup[] =>
  grouped(actions, ({ type }) => type).map((group) => ({ type: group[0].type, actions: group }));

/** Groups a long list of legal actions for a UI. It takes a view, so it also runs on a client. */
export function groupOffers<T extends GameTypes>(
  engine: Engine<T>,
  view: T['View'],
  legal: readonly T['Action'][],
): OfferGroups<T> {
  packFor(view, recorderOf(engine).pack, engine.defaultPack);
  parseShape(legalSchema, legal, 'legal');
  const named = legal.map((action) => {
    const field = fieldsOf(engine, action.type).find(
      ({ kind, name }) => kind && (Reflect.get(action, name) ?? null) !== null,
    );
    return {
      action,
      piece: field?.kind ? pieceOf(engine, view, field.kind, Reflect.get(action, field.name) as string) : null,
    };
  });
  return {
    byType: byType(legal),
    byPiece: grouped(named, ({ piece }) => `${piece?.kind}/${piece?.id}`).map((group) => ({
      piece: group[0].piece,
      types: byType(group.map(({ action }) => action)),
    })),
  } as unknown as OfferGroups<T>;
}
