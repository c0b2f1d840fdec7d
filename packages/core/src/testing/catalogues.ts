import { checkSense } from '../data/report.js';
import type { Engine } from '../engine.js';
import { checkHostText } from '../host/messages.js';
import { recorderOf } from '../runtime/recorder.js';
import type { Catalogue, TextOptions } from '../text/message.js';

/** The ids that the game's rules need, and the kinds of name that they show. */
function needsOf(engine: Engine): { readonly ids: ReadonlySet<string>; readonly kinds: ReadonlySet<string> } {
  const { language, names } = recorderOf(engine).rules.vocabulary;
  const ids = new Set(language.messages.ids());
  const kinds = new Set(Object.keys(names));
  for (const id of language.messages.ids()) {
    for (const [name, { kind, values }] of language.messages.parametersOf(id)) {
      if (!kind) continue;
      kinds.add(kind);
      if (!names[kind]) for (const value of values ?? ['*']) ids.add(`name.${kind}.${value}`);
      const isField = language.messages.declared.get(id)?.[name];
      const hasMeaning = language.has(id.replace('refusal.', 'meaning.'));
      if (id.startsWith('refusal.') && isField && !hasMeaning) ids.add(`unnamed.${kind}`);
    }
  }
  return { ids, kinds };
}

/**
 * Checks that a catalogue is whole as well as sound: `withText` and a host accept it, it has every message, and the
 * game's English has just the messages that its rules declare.
 * @throws `InvalidDataError` with a path for each fault.
 */
export function checkCatalogue(engine: Engine, catalogue: Catalogue, options?: TextOptions): void {
  checkHostText(engine.withText(catalogue, options));
  const { english } = recorderOf(engine).rules.vocabulary.language.messages;
  const { ids, kinds } = needsOf(engine);
  checkSense('catalogue', (report) => {
    for (const id of new Set([...ids, ...Object.keys(english)])) {
      const [part = '', kind = ''] = id.split('.');
      const isOptional = part === 'meaning' ? ids.has(`refusal.${kind}`) : /name/.test(part) && kinds.has(kind);
      if (!catalogue[id]) report([id], 'is missing');
      else if (!ids.has(id) && !isOptional) report([id], 'is declared by no rule');
    }
  });
}
