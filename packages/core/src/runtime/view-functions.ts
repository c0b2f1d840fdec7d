// The part of the contract that takes a view, and so also runs on a client.
import * as z from 'zod';
import { packFor } from '../data/stamp.js';
import { parseShape } from '../data/validate.js';
import { createRandom } from '../dice/random.js';
import type { BasePack, BaseView, Engine } from '../engine.js';
import { InvalidDataError } from '../errors.js';
import { describeChance, isChanceAction } from './chance.js';
import type { AnyRules } from './loose.js';
import type { GameEnded } from './schemas.js';

type ViewFunctions = Pick<Engine, 'describeAction' | 'describeEvent' | 'suggestAction' | 'hasOpenOdds'>;

/** The functions of an engine that take a view. */
export function viewFunctions(rules: AnyRules, pack: BasePack): ViewFunctions {
  const { schemas } = rules;
  const legalSchema = z.array(schemas.action).min(1, 'is empty: this seat has nothing to decide');

  /** Validating a view costs far more than a sentence, so the arguments are searched only once something has gone wrong. */
  function answer<Result>(
    view: BaseView,
    name: string,
    schema: z.ZodType,
    given: unknown,
    work: () => Result | undefined,
  ): Result {
    packFor(view, pack, rules.defaultPack);
    let cause = 'it gave no answer';
    try {
      const result = work();
      if (result !== undefined) return result;
    } catch (error) {
      cause = (error as Error).message;
    }
    parseShape(schemas.view, view, 'view');
    parseShape(schema, given, name);
    throw new InvalidDataError({ path: name, message: `does not fit the view (${cause})` });
  }

  return {
    describeAction: (view, action) =>
      answer(view, 'action', schemas.action, action, () =>
        isChanceAction(action) ? describeChance(action) : rules.describeAction(view, action, pack),
      ),
    describeEvent: (view, event) =>
      answer(view, 'event', schemas.event, event, () =>
        event.type === 'gameEnded' ? (event as GameEnded).reason : rules.describeEvent(view, event, pack),
      ),
    suggestAction: (view, legal, seed) =>
      answer(view, 'legal', legalSchema, legal, () => {
        const [first] = legal;
        if (typeof first?.type !== 'string') return undefined;
        if (legal.length === 1) return first;
        const random = createRandom(String(seed));
        return isChanceAction(first) ? random.pick(legal) : rules.suggest(view, legal, pack, random);
      }),
    hasOpenOdds: (view, action) =>
      answer(
        view,
        'action',
        schemas.action,
        action,
        () => view.player === action.player && !isChanceAction(action) && rules.hasOpenOdds(view, action),
      ),
  };
}
