// What each field means, and which rule it comes from.
import type * as z from 'zod';
import type { Note, Notes } from './notes.js';
import { type Fields, fieldsOf, lineageOf, originOf, partsOf, wrappedBy } from './shapes.js';

/** The description of a field or an entry. */
export interface Meaning {
  readonly text: string;
  /** The sections that it cites, or else those of what holds it. None if no rule reads it, or if very many share it. */
  readonly rules: readonly string[];
}

const SECTION = String.raw`(?:[1-9]\d?(?:\.[\dA-Z]+)+|[1-9]\d(?=[,)])|event-\d+)`;
const CITATION = new RegExp(String.raw`(?<=[(§]|\([^()]*(?:,|;| to| and| or) )${SECTION}`, 'g');
const NO_RULE = /\bno rule\b/i;
/** Stands for the rule of a field that is the library's own business, such as a view's `pending`. */
const UNRULED = '';
/** These schemas say what a value looks like, but not what it means. */
const GENERAL = /^(ids?|text|count|whole|flag)Schema$/;
/** A scenario's own names come from no rule. */
const LABELS = ['id', 'title'];
const MOST_RULES = 3;

/** The sections that a comment cites, as in `(6.5)` or `(7.3 to 7.5)`. */
export const citationsIn = (text: string): readonly string[] => [...new Set(text.match(CITATION))];

/** A description as one text, which has its rule number. */
export function sentenceOf({ text, rules }: Meaning): string {
  if (rules.every((it) => citationsIn(text).includes(it))) return text;
  return `${text} Rule${rules.length > 1 ? 's' : ''} ${rules.join(', ')}.`;
}

/** The descriptions of the fields that have been gathered. */
export class Meanings {
  /** What is missing, by its place in the source. */
  readonly faults = new Map<string, string>();
  private readonly rulesByNote = new Map<Note, Set<string>>();
  private readonly gathered = new Map<z.ZodType, Set<string>>();
  private readonly skipped = new Set<z.ZodType>();

  constructor(private readonly notes: Notes) {}

  /** The constant that a schema is, or is a copy of. */
  constantOf(schema: z.ZodType): Note | undefined {
    return lineageOf(schema)
      .map((it) => this.notes.constants.get(it))
      .find(Boolean);
  }

  /** A field's note, with its own comment or that of the field that it is made from. `ship: shipId` has `shipId`'s. */
  private read(field: z.ZodType): { readonly note: Note | undefined; readonly text: string } {
    const layers: z.ZodType[] = [];
    for (let it: z.ZodType | undefined = field; it; it = wrappedBy(it)) layers.push(...lineageOf(it));
    const own = layers.flatMap((it) => this.notes.properties.get(it) ?? []);
    const [note] = own;
    const namesake = layers
      .flatMap((it) => this.notes.constants.get(it) ?? [])
      .find(({ name }) => new RegExp(`${note?.name}(Id)?(Schema)?$`, 'i').test(name) && !GENERAL.test(name));
    const borrowed = namesake?.comment.replace(/(?<=\.) [A-Z].* (reads|is given) .*/, '');
    return { note, text: own.find((it) => it.comment)?.comment ?? borrowed ?? '' };
  }

  /** Notes a fault at a place in the source. */
  fault(note: Note | undefined, path: string, what: string): void {
    const key = note ? `${note.file}:${note.line} ${note.name}` : path;
    if (!this.faults.has(key)) this.faults.set(key, `${key}: ${what}${note ? ` (${path})` : ''}`);
  }

  /** Takes in some fields at any depth. They come from the rules `held`, unless they cite their own. */
  gather(fields: Fields, held: readonly string[], path: string, isRequired: boolean): void {
    for (const [name, field] of Object.entries(fields)) {
      const { note, text } = this.read(field);
      const isCore = note?.file.startsWith('packages/core/') === true;
      const isFree = isCore || (held.length === 0 && LABELS.includes(name));
      const rules = NO_RULE.test(text) ? [UNRULED] : this.rulesOf(field, text, isFree ? [UNRULED] : held);
      if (note) this.rulesByNote.set(note, new Set([...(this.rulesByNote.get(note) ?? []), ...rules]));
      // A field with no note was not written out: it is one of a list of keys, which its holder describes.
      if (isRequired && note && !text) this.fault(note, `${path}.${name}`, 'has no doc comment');
      else if (isRequired && note && rules.length === 0) this.fault(note, `${path}.${name}`, 'cites no rule');
      // What lies in a field that cites nothing is not at fault too.
      const inside = isCore ? held : rules;
      this.gatherIn(field, inside.length > 0 ? inside : [UNRULED], `${path}.${name}`, isRequired);
    }
  }

  private rulesOf(field: z.ZodType, text: string, held: readonly string[]): readonly string[] {
    const ofSchema = citationsIn(this.constantOf(wrappedBy(field) ?? field)?.comment ?? '');
    return [citationsIn(text), held.filter((it) => it !== UNRULED), ofSchema].find((it) => it.length > 0) ?? held;
  }

  private gatherIn(schema: z.ZodType, held: readonly string[], path: string, isRequired: boolean): void {
    const done = this.gathered.get(originOf(schema)) ?? new Set();
    const key = `${held} ${isRequired}`;
    if (done.has(key) || this.skipped.has(originOf(schema))) return;
    this.gathered.set(originOf(schema), done.add(key));
    const own = citationsIn(this.constantOf(schema)?.comment ?? '');
    this.gather(fieldsOf(schema), own.length > 0 ? own : held, path, isRequired);
    for (const part of partsOf(schema)) this.gatherIn(part, held, path, isRequired);
  }

  /** Leaves out of all gathering a schema whose fields are described in another way, or are not for users. */
  skip(schema: z.ZodType): void {
    this.skipped.add(originOf(schema));
  }

  /** A field's description, if it has one. */
  of(field: z.ZodType): Meaning | undefined {
    const { note, text } = this.read(field);
    const rules = [...((note && this.rulesByNote.get(note)) ?? citationsIn(text))].filter((it) => it !== UNRULED);
    const isCited = citationsIn(text).length > 0;
    return text ? { text, rules: isCited || rules.length <= MOST_RULES ? rules : [] } : undefined;
  }
}
