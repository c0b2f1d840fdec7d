// zod finds every fault in all that it is given, and a megabyte of junk has millions. So bad or large data goes to it
// piece by piece, and the search stops when the report has had enough.
import * as z from 'zod';
import { en } from 'zod/locales';
import { isRecord, sizeOf } from './json.js';
import { type Report, within } from './report.js';

/** Data up to this many characters is given to zod whole. */
const SMALL = 1000;

const isSmall = (data: unknown): boolean => sizeOf(data, SMALL) <= SMALL;

/** Given to each parse, zod's English outranks whatever locale or `customError` the app has set with `z.config`. */
export const IN_ENGLISH: z.core.ParseContext<z.core.$ZodIssue> = { error: en().localeError };

/** What is wrong with some data. */
export const issuesIn = (schema: z.core.$ZodType, data: unknown): readonly z.core.$ZodIssue[] =>
  z.safeParse(schema, data, IN_ENGLISH).error?.issues ?? [];

/** Reports zod's issues. */
export function reportIssues(issues: readonly z.core.$ZodIssue[], report: Report): void {
  const depth = (branch: readonly z.core.$ZodIssue[]): number => branch[0]?.path.length ?? 0;
  for (const issue of issues) {
    const branches = issue.code === 'invalid_union' ? issue.errors : [];
    // Of a union's branches, the one that got furthest is the one that the author meant.
    const meant = branches.toSorted((a, b) => depth(b) - depth(a) || a.length - b.length)[0];
    if (meant) reportIssues(meant, within(report, ...issue.path));
    else report(issue.path, (issue.code === 'invalid_key' && issue.issues[0]?.message) || issue.message);
  }
}

/** The path and message of the first fault, if any. */
function firstFault(schema: z.core.$ZodType, data: unknown): Parameters<Report> | null {
  let fault: Parameters<Report> | null = null;
  try {
    reportFaultyParts(schema, data, (...found) => {
      fault = found;
      throw found;
    });
  } catch (thrown) {
    if (thrown !== fault) throw thrown;
  }
  return fault;
}

function reportUnion(schema: z.ZodUnion, data: object, report: Report): void {
  if (schema instanceof z.ZodDiscriminatedUnion) {
    const key = schema.def.discriminator;
    const tag = Reflect.get(data, key);
    const meant = schema.options.find((option) => option._zod.propValues?.[key]?.has(tag));
    if (meant) reportFaultyParts(meant, data, report);
    return;
  }
  const faults = schema.options.flatMap((option) => [firstFault(option, data)].filter((fault) => fault !== null));
  const [furthest] = faults.toSorted(([a], [b]) => b.length - a.length);
  if (furthest && faults.length === schema.options.length) report(...furthest);
}

function reportFields(schema: z.ZodObject, data: Readonly<Record<string, unknown>>, report: Report): void {
  const { shape, catchall } = schema.def;
  for (const [key, field] of Object.entries(shape)) reportFaultyParts(field, data[key], within(report, key));
  if (!(catchall instanceof z.ZodNever)) return;
  for (const key in data) if (!Object.hasOwn(shape, key)) report([], `Unrecognized key: ${JSON.stringify(key)}`);
}

/** Reports the faults in the parts of some data. It leaves out the checks on a large part as a whole. */
export function reportFaultyParts(schema: z.core.$ZodType, data: unknown, report: Report): void {
  if (typeof data !== 'object' || data === null || isSmall(data)) {
    reportIssues(issuesIn(schema, data), report);
  } else if (schema instanceof z.ZodObject && isRecord(data)) reportFields(schema, data, report);
  else if (schema instanceof z.ZodArray && Array.isArray(data)) {
    for (const [index, item] of data.entries()) reportFaultyParts(schema.element, item, within(report, index));
  } else if (schema instanceof z.ZodRecord && isRecord(data)) {
    for (const key in data) {
      reportFaultyParts(schema.keyType, key, within(report, key));
      reportFaultyParts(schema.valueType, data[key], within(report, key));
    }
  } else if (schema instanceof z.ZodTuple && Array.isArray(data)) {
    const { items, rest } = schema.def;
    for (const [index, item] of data.entries()) {
      reportFaultyParts(items[index] ?? rest ?? z.never(), item, within(report, index));
    }
  } else if (schema instanceof z.ZodUnion) reportUnion(schema, data, report);
  else if (schema instanceof z.ZodPipe) reportFaultyParts(schema.in, data, report);
  else if ('innerType' in schema._zod.def) reportFaultyParts(schema._zod.def.innerType as z.ZodType, data, report);
  else reportIssues(issuesIn(schema, data), report);
}
