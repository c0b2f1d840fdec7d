// The part of the contract that takes a view, and so also runs on a client.
import * as z from 'zod';
import { packFor } from '../data/stamp.js';
import { parseShape } from '../data/validate.js';
import { createRandom } from '../dice/random.js';
import type { BaseAction, BasePack, BaseView, Engine } from '../engine.js';
import { InvalidDataError } from '../errors.js';
import { isReferee, suggestedVenue } from '../referee/seat.js';
import type { Params, WordedMessage } from '../text/message.js';
import { messageIdSchema, paramsSchema } from '../text/tags.js';
import { Wording } from '../text/wording.js';
import { isBlank, isChanceAction } from './chance.js';
import type { Runtime } from './loose.js';

type ViewFunctions = Pick<
  Engine,
  `describe${'Action' | 'Event' | 'Message'}` | `${'action' | 'event'}Message` | 'suggestAction' | 'hasOpenOdds'
>;

const messageSchema = z.object({ id: messageIdSchema, params: paramsSchema.optional() });

/** The functions of an engine that take a view. */
export function viewFunctions(rules: Runtime, pack: BasePack): ViewFunctions {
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

  const say = (view: BaseView, id: string, params?: Params): string =>
    new Wording(rules.vocabulary, { state: view, pack }).say(id, params);

  const messageOf = (part: 'action' | 'event', view: BaseView, entry: { readonly type: string }): WordedMessage =>
    answer(view, part, schemas[part], entry, () => {
      const id = `${part}.${entry.type}`;
      const extras =
        id === 'action.drawPiece' ? { isBlank: isBlank(entry as BaseAction) } : rules.extras[id]?.(entry, view, pack);
      const params = { ...entry, ...extras };
      // A sentence reads a field that is missing as nothing, so it would hide a malformed entry.
      return rules.vocabulary.language.messages.isWhole(id, params)
        ? { id, params, text: say(view, id, params) }
        : undefined;
    });

  return {
    actionMessage: (view, action) => messageOf('action', view, action),
    eventMessage: (view, event) => messageOf('event', view, event),
    describeAction: (view, action) => messageOf('action', view, action).text,
    describeEvent: (view, event) => messageOf('event', view, event).text,
    describeMessage: (view, message) =>
      answer(view, 'message', messageSchema, message, () => say(view, message.id, message.params)),
    suggestAction: (view, legal, seed) =>
      answer(view, 'legal', legalSchema, legal, () => {
        const [first] = legal;
        if (typeof first?.type !== 'string') return undefined;
        if (legal.length === 1) return first;
        const random = createRandom(String(seed));
        if (isChanceAction(first) || isReferee(view, first.player)) return random.pick(legal);
        return suggestedVenue(view, legal) ?? rules.suggest(view, legal, pack, random);
      }),
    hasOpenOdds: (view, action) =>
      answer(
        view,
        'action',
        schemas.action,
        action,
        () => view.player === action.player && view.players.includes(action.player) && rules.hasOpenOdds(view, action),
      ),
  };
}
