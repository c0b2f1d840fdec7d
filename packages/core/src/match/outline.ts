// The parts of a record, and the quick check of their form that comes before the digests.
import { isRecord } from '../data/json.js';
import { checkSense } from '../data/report.js';
import type { Save } from '../data/save.js';
import type { BaseAction, Setup } from '../engine.js';
import type { Happening } from './history.js';

/** What is said of a part that its digest does not vouch for. */
export const EDITED = 'does not match its digest, so the record has been edited or damaged';

/** The save of the state after some number of actions. */
export interface Checkpoint {
  readonly step: number;
  readonly save: unknown;
}

/** A record of the present format. */
export interface Body {
  readonly setup: Setup | null;
  readonly actions: readonly BaseAction[];
  readonly steps: readonly Happening[];
  readonly digests: readonly string[];
  readonly checkpoints: readonly Checkpoint[];
  readonly undone: readonly BaseAction[];
  readonly latest: Save;
  readonly seals: Readonly<Record<string, unknown>>;
}

const isEntry = (entry: unknown): boolean => isRecord(entry) && typeof entry.type === 'string';

/** Whether it has what every action has. */
export const isAction = (action: unknown): boolean =>
  isEntry(action) && typeof (action as BaseAction).player === 'string';

const isHappening = (it: unknown): boolean =>
  isRecord(it) &&
  Number.isInteger(it.turn) &&
  (it.events === null || (Array.isArray(it.events) && it.events.every(isEntry))) &&
  (it.rolls === undefined || Array.isArray(it.rolls));

/** The digests vouch for the content, so a schema, which would cost more than all the rest, is not needed. */
export function checkOutline(data: Readonly<Record<string, unknown>>): Body {
  const lists: Readonly<Record<string, (item: unknown) => boolean>> = {
    actions: isAction,
    steps: isHappening,
    digests: (digest) => typeof digest === 'string',
    checkpoints: (it) => isRecord(it) && Number.isInteger(it.step) && isRecord(it.save),
    undone: isAction,
  };
  checkSense('record', (report) => {
    for (const [name, isSound] of Object.entries(lists)) {
      const list = data[name];
      const bad = Array.isArray(list) ? list.findIndex((item) => !isSound(item)) : null;
      if (bad === null) report([name], 'must be a list');
      else if (bad >= 0) report([name, bad], 'is not of the form that a record gives it');
    }
    if (!isRecord(data.seals)) report(['seals'], 'must be an object');
    if (data.setup !== null && !isRecord(data.setup)) report(['setup'], 'must be a set-up, or null');
  });
  return data as unknown as Body;
}
