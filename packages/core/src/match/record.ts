// The text form of a match. docs/saves.md describes its fields.
import * as z from 'zod';
import { digestOf } from '../data/digest.js';
import { deepFreeze, isRecord, parseJson, sizeOf } from '../data/json.js';
import { type Migration, migrateEntry, migrateSetup } from '../data/migration.js';
import { inPart } from '../data/report.js';
import { parseShape } from '../data/validate.js';
import type { BaseState, Engine, Setup } from '../engine.js';
import { quoted } from '../english.js';
import { InvalidDataError } from '../errors.js';
import { recorderOf } from '../runtime/recorder.js';
import { readFormatOne } from './format-one.js';
import { actionsTo, arrivedAt, type Link, linkAfter, linksTo, startAt } from './history.js';
import { type Body, type Checkpoint, checkOutline, EDITED } from './outline.js';
import { stateOf } from './replay.js';
import type { Recorded } from './undo.js';

const RECORD_FORMAT = 2;
const LARGEST_RECORD = 50_000_000;
/** A record keeps a state about once in this many steps, or less often if that would cost each step more characters than this. */
const CHECKPOINT_EVERY = 256;
const CHECKPOINT_SHARE = 150;
const SEALED = ['setup', 'checkpoints', 'undone', 'latest'] as const;

const headSchema = z.object({ record: z.int().min(1), game: z.string() });

function digestAt(link: Link): string {
  link.digest ??= digestOf([link.before?.digest ?? null, link.action, link.happening]);
  return link.digest;
}

/** Each part's seal takes in the last digest, so that a record that was cut short shows too. */
const sealOf = (last: Link, part: unknown): string => digestOf([digestAt(last), part]);

function checkpointsOf(engine: Engine, links: readonly Link[], latest: BaseState): readonly Checkpoint[] {
  const spacing = Math.max(CHECKPOINT_EVERY, sizeOf(latest, LARGEST_RECORD) / CHECKPOINT_SHARE);
  // Undo must work whatever becomes of the rules, so the state that it can go back to is kept too.
  const undoable = links.findLast(({ happening }) => !happening.undo);
  const checkpoints: Checkpoint[] = [];
  let due = 0;
  for (const link of links.slice(0, -1)) {
    const isWanted = link.step >= due || link.happening.events === null;
    if (link !== undoable && !(isWanted && (link.state || link.save))) continue;
    try {
      checkpoints.push({ step: link.step, save: link.save ?? recorderOf(engine).save(stateOf(engine, link)) });
      due = link.step + spacing;
    } catch (error) {
      if (!(error instanceof InvalidDataError)) throw error;
    }
  }
  return checkpoints;
}

/** The text of a record. */
export function writeRecord(engine: Engine, { setup, place, undone }: Recorded): string {
  const links = linksTo(place.link);
  const digests = links.map(digestAt).slice(1);
  const parts = {
    setup,
    checkpoints: checkpointsOf(engine, links, place.state),
    undone,
    latest: recorderOf(engine).save(place.state),
  };
  const seals = Object.fromEntries(SEALED.map((name) => [name, sealOf(place.link, parts[name])]));
  const text = JSON.stringify({
    record: RECORD_FORMAT,
    game: engine.game,
    setup,
    actions: actionsTo(place.link),
    steps: links.map(({ happening }) => happening),
    digests,
    seals: { start: links[0]?.digest, ...seals },
    checkpoints: parts.checkpoints,
    undone,
    latest: parts.latest,
  });
  if (text.length <= LARGEST_RECORD) return text;
  const message = `would be over the limit of ${LARGEST_RECORD / 1_000_000} MB, and could not be opened: go on with resumeMatch, which starts a new history`;
  throw new InvalidDataError({ path: 'record', message });
}

/** The record's steps, each checked against its digest. */
function checkedLinks(body: Body): readonly Link[] {
  const { actions, steps, digests, seals } = body;
  const edited = (path: string, message = EDITED): InvalidDataError =>
    new InvalidDataError({ path: `record.${path}`, message });
  let last = steps[0] && linkAfter(null, null, steps[0]);
  if (!last || digestAt(last) !== seals.start) throw edited('steps[0]');
  for (let index = 0; index < Math.max(actions.length, digests.length, steps.length - 1); index++) {
    const [action, happening] = [actions[index], steps[index + 1]];
    last = action && happening && linkAfter(last, action, happening);
    if (!last || digestAt(last) !== digests[index]) {
      throw edited(`actions[${index}]`, `with what it caused (steps[${index + 1}]), ${EDITED}`);
    }
  }
  const tip = last;
  const broken = SEALED.filter((name) => seals[name] !== sealOf(tip, body[name]));
  if (broken.length === SEALED.length) throw edited('actions', 'has been cut short, or added to');
  if (broken[0]) throw edited(broken[0]);
  return linksTo(last);
}

function migrated(links: readonly Link[], steps: readonly Migration[]): readonly Link[] {
  let last: Link | null = null;
  return links.map(({ action, happening }) => {
    const events = happening.events?.map((event) => migrateEntry(steps, 'events', event)) ?? null;
    last = linkAfter(last, migrateEntry(steps, 'actions', action), { ...happening, events });
    return last;
  });
}

/** Reads a record, whole or from its latest state alone. */
export function readRecord(engine: Engine, text: string, from: 'start' | 'latest'): Recorded {
  const recorder = recorderOf(engine);
  const data = parseJson(text, 'record', LARGEST_RECORD);
  if (!isRecord(data)) throw new InvalidDataError({ path: 'record', message: 'must be an object' });
  const head = parseShape(headSchema, { record: data.record, game: data.game }, 'record');
  if (head.game !== engine.game) {
    throw new InvalidDataError({ path: 'record.game', message: `is ${quoted(head.game)}, but this is ${engine.game}` });
  }
  if (head.record > RECORD_FORMAT) {
    const message = `is ${head.record}, from a later release; this one reads up to ${RECORD_FORMAT}`;
    throw new InvalidDataError({ path: 'record.record', message });
  }
  const state = inPart('record.latest', () => recorder.reopen(data.latest));
  if (from === 'latest') return { setup: null, place: startAt(engine, state), undone: [] };
  if (head.record === 1) return readFormatOne(engine, data, state);

  const body = checkOutline(data);
  const steps = recorder.migrationsFrom(body.latest.format);
  const links = steps.length > 0 ? migrated(checkedLinks(body), steps) : checkedLinks(body);
  for (const { step, save } of body.checkpoints) if (links[step]) links[step].save = save;
  const link = arrivedAt(links.at(-1) as Link, state, body.latest);
  return {
    setup: body.setup && deepFreeze(migrateSetup(steps, { ...body.setup }) as unknown as Setup),
    place: { link, state },
    undone: body.undone.map((action) => migrateEntry(steps, 'actions', action)),
  };
}
