// Most looks are only written as JSON, so a look's view is copied from the state's parts when it is first read. In all
// else a look behaves as the plain object that it seems.
import { copyOf } from '../data/json.js';
import type { BaseView } from '../engine.js';
import type { Look } from './types.js';

/** The large parts of a look, which several may share. The view shares the state's parts, and the log is frozen. */
export interface Told extends Pick<Look, 'view' | 'log'> {
  /** Their JSON, once it has been written. */
  readonly texts: { view?: string; log?: string };
}

/** Without this, Node's console would show the view as `[Getter]`. */
const INSPECT = Symbol.for('nodejs.util.inspect.custom');
/** Under this a look gives its own JSON. A `toJSON` would hand the state's parts to a caller's replacer. */
const JSON_TEXT = Symbol();

/** The JSON of a look, sooner than `JSON.stringify` gives it, since the view need not be copied first. */
export const lookToJson = (look: Look): string => Reflect.get(look, JSON_TEXT)?.() ?? JSON.stringify(look);

/** Makes a look. */
export function lazyLook(told: Told, rest: Omit<Look, 'view' | 'log'>): Look {
  let { view } = told;
  const look = {
    get view(): BaseView {
      if (view === told.view) view = copyOf(view);
      return view;
    },
    set view(given: BaseView) {
      view = given;
    },
    log: told.log,
    ...rest,
  };
  const textOf = (name: string): string | undefined => {
    const value: unknown = name === 'view' ? view : Reflect.get(look, name);
    if ((name !== 'view' && name !== 'log') || value !== told[name]) return JSON.stringify(value);
    told.texts[name] ??= JSON.stringify(value);
    return told.texts[name];
  };
  const text = (): string => {
    let fields = '';
    for (const name of Object.keys(look)) {
      const value = textOf(name);
      if (value !== undefined) fields += `${fields && ','}${JSON.stringify(name)}:${value}`;
    }
    return `{${fields}}`;
  };
  return Object.defineProperties(look, { [JSON_TEXT]: { value: text }, [INSPECT]: { value: () => ({ ...look }) } });
}
