// Whole games as text. The actions in a file are fixed, so a change of rules shows as a diff in what they bring about.
import type { BaseAction, BaseState, Engine, Setup } from 'age-of-sail/core';

/** Where the transcripts are kept, each as `<game>.<name>.txt`. */
export const TRANSCRIPTS = 'test/transcripts';

/** The set-up on a transcript's first line, and the action that ends each seat's line. */
export function readTranscript(text: string): { readonly setup: Setup; readonly actions: readonly BaseAction[] } {
  const [first = '', ...lines] = text.split('\n');
  const actions = lines.flatMap((line) => {
    const [, player, fields] = /^(\S+): .*\t(\{.*\})$/.exec(line) ?? [];
    return fields ? { ...JSON.parse(fields), player } : [];
  });
  return { setup: JSON.parse(first), actions };
}

/** Each event in its fullest form, secrets included. */
function eventLines(engine: Engine, state: BaseState): readonly string[] {
  return state.events.flatMap(({ seenBy, hiddenFrom, ...event }) => {
    if (hiddenFrom) return [];
    const sentence = engine.describeEvent(engine.viewFor(state, seenBy ?? null), event);
    return `    §${event.rule} ${seenBy ? `(${seenBy} only) ` : ''}${sentence}`;
  });
}

/** The transcript of some actions. It stops at the first that is refused. */
export function writeTranscript(engine: Engine, setup: Setup, actions: readonly BaseAction[]): string {
  let state = engine.createGame(setup);
  const lines = [JSON.stringify(setup), ...eventLines(engine, state)];
  let turn = 0;
  for (const action of actions) {
    const { player, ...fields } = action;
    if (state.turn !== turn) lines.push('', `Turn ${state.turn}`);
    turn = state.turn;
    const refusal = engine.checkAction(state, action);
    if (refusal) {
      lines.push(`${player}: REFUSED, §${refusal.rule} ${refusal.message}\t${JSON.stringify(fields)}`);
      break;
    }
    const sentence = engine.describeAction(engine.viewFor(state, player), action);
    lines.push(`${player}: ${sentence} (of ${engine.legalActions(state, player).length})\t${JSON.stringify(fields)}`);
    state = engine.applyAction(state, action);
    lines.push(...eventLines(engine, state));
  }
  return `${lines.join('\n')}\n\nOutcome: ${JSON.stringify(state.outcome)}\n`;
}
