// Scripted dice: a list in order, or a list for each id of a roll.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import * as z from 'zod';
import { isRecord } from '../data/json.js';
import { checkSense } from '../data/report.js';
import { parseShape } from '../data/validate.js';
import {
  type ChanceResult,
  type ChanceSource,
  counted,
  type Dice,
  type Die,
  drawWith,
  resultsOf,
  rollWith,
} from '../dice/rolls.js';
import { diceFromSeed, KeyedStream } from '../dice/stream.js';
import type { DiceState, GameTypes } from '../engine.js';
import { listOf } from '../english.js';

/** One scripted result: a face, a face of a named die, or the piece that is drawn. */
export type ScriptedRoll =
  number | string | { readonly d6: number } | { readonly d10: number } | { readonly draw: string };

/**
 * What becomes of a roll that a script does not give: it is an error, the game's own dice roll it, it shows its lowest
 * or its highest face, or play stops there with the `'chance'` seat asked.
 */
export type RestOfRolls = 'fail' | 'seeded' | 'lowest' | 'highest' | 'ask';

/** Results in the order that they are needed, or the same for each id in `engine.rollIds`. */
export type Script<T extends GameTypes = GameTypes> =
  | readonly ScriptedRoll[]
  | ({
      readonly [Id in T['RollId']]?: readonly ScriptedRoll[] | (string extends Id ? RestOfRolls : never) | undefined;
    } & { readonly rest?: RestOfRolls | undefined });

/** Dice for testing a rule function. */
export interface ScriptedDice extends Dice {
  /** The results that have not been asked for. An unused roll means a skipped rule. */
  unused(): readonly ScriptedRoll[];
  /** Throws if any result is left over. */
  finish(): void;
}

const number = z.number();
const listSchema = z.array(
  z.union([number, z.string(), z.object({ d6: number }), z.object({ d10: number }), z.object({ draw: z.string() })]),
);
const restSchema = z.enum(['fail', 'seeded', 'lowest', 'highest', 'ask']).default('fail');
/** Some rules roll again until the dice differ, which equal faces never do. */
const MOST_FIXED = 1000;

function resultFor(roll: ScriptedRoll, wanted: Die | 'draw'): ChanceResult | undefined {
  if (typeof roll === 'object') return (roll as Readonly<Record<string, ChanceResult>>)[wanted];
  return (typeof roll === 'string') === (wanted === 'draw') ? roll : undefined;
}

/** One die or draw that is needed. */
export interface Needed {
  readonly id: string;
  readonly wanted: Die | 'draw';
  readonly results: readonly ChanceResult[];
  /** What it is for, for an error. */
  readonly what: string;
}

/** A script as it is used up. */
export class ScriptReader {
  private readonly inOrder: ScriptedRoll[] = [];
  private readonly byId = new Map<string, ScriptedRoll[]>();
  private readonly rest: RestOfRolls = 'fail';
  private fixed = 0;
  /** The game's own dice, once the script has fallen back on them. */
  stream: KeyedStream | undefined;

  constructor(
    script: unknown,
    ids: readonly string[],
    private readonly dice?: DiceState,
  ) {
    if (!isRecord(script)) {
      this.inOrder = parseShape(listSchema, script, 'rolls');
      return;
    }
    const { rest, ...named } = script;
    this.rest = parseShape(restSchema, rest, 'rolls.rest');
    checkSense('rolls', (report) => {
      for (const id of Object.keys(named))
        if (!ids.includes(id)) report([id], `is not a roll; they are ${listOf(ids)}`);
    });
    for (const [id, list = []] of Object.entries(named)) this.byId.set(id, parseShape(listSchema, list, `rolls.${id}`));
  }

  /** The index of the next result, or `null` if the script leaves it to be asked for. */
  take({ id, wanted, results, what }: Needed): number | null {
    const roll = (this.byId.get(id) ?? this.inOrder).shift();
    if (roll !== undefined) {
      const index = results.indexOf(resultFor(roll, wanted) ?? Number.NaN);
      if (index >= 0) return index;
      throw new Error(`The script has ${JSON.stringify(roll)}, which cannot be the ${wanted} for: ${what}`);
    }
    if (this.rest === 'fail') throw new Error(`The script has no ${wanted} left for: ${what}`);
    if (this.rest === 'ask') return null;
    if (this.rest === 'seeded') {
      this.stream ??= new KeyedStream(this.dice?.mode === 'seeded' ? this.dice : diceFromSeed(''));
      return uniformInt(this.stream, 0, results.length - 1);
    }
    if (++this.fixed > MOST_FIXED)
      throw new Error(`With the ${this.rest} faces, there is no end of rolls for: ${what}`);
    return this.rest === 'lowest' ? 0 : results.length - 1;
  }

  /** The results that have not been asked for. */
  unused(): readonly ScriptedRoll[] {
    return [...this.inOrder, ...[...this.byId.values()].flat()];
  }

  /** Throws if any result is left over. */
  finish(): void {
    if (this.unused().length === 0) return;
    const named = Object.fromEntries([...this.byId].filter(([, list]) => list.length > 0));
    throw new Error(`The script has results left over: ${JSON.stringify(this.byId.size > 0 ? named : this.inOrder)}`);
  }
}

/** Dice that give these results in order, and throw when one is missing or of the wrong kind. */
export function scriptedDice(rolls: readonly ScriptedRoll[]): ScriptedDice {
  const reader = new ScriptReader(parseShape(listSchema, rolls, 'rolls'), []);
  const choose: ChanceSource = (chance) => {
    const { id } = chance.label;
    return (
      reader.take({ id, wanted: 'die' in chance ? chance.die : 'draw', results: resultsOf(chance), what: id }) ?? 0
    );
  };
  return {
    // With no game there is no catalogue, so a modifier's id stands for its reason.
    roll: (request) =>
      rollWith(
        choose,
        request,
        counted(request.modifiers ?? []).map((it) => ({ reason: it.id, ...it })),
      ),
    draw: (label, pieces) => drawWith(choose, label, pieces),
    unused: () => reader.unused(),
    finish: () => reader.finish(),
  };
}
