import type { BaseAction, Engine, GameTypes } from 'age-of-sail/core';
import { must } from 'age-of-sail/core/authoring';
import type { SheetLayout } from '../../../../spreadsheets/layout.js';
import type { GameId } from '../games/catalogue.js';
import type { Forecast, Workings } from './protocol.js';

/** What the host needs of a game beside its engine. */
export interface HostedGame<T extends GameTypes = GameTypes> {
  readonly engine: Engine<T>;
  /** How a workbook of its components is laid out. */
  readonly sheets?: SheetLayout;
  /** Whether the seats' views differ, so that two people at one screen must take turns to look. */
  hasSecrets(view: T['View']): boolean;
  /** The side that a seat plays, in a game where sides can be bid for. */
  sideOf?(view: T['View'], seat: string): string | undefined;
  /** The types of action that are worth a forecast. */
  readonly risky: readonly BaseAction['type'][];
  /** The modifiers of such an action, where the game can give them before it is taken. */
  workings?(view: T['View'], action: T['Action'], pack: T['Pack']): readonly Workings[];
  /** A forecast from the view alone, for an action whose true odds are secret. */
  estimate?(view: T['View'], action: T['Action'], pack: T['Pack']): Forecast | null;
  /** What came of it in a few words, from the view afterwards; `null` if nothing has been rolled by then. */
  result(after: T['View'], action: T['Action']): string | null;
}

const LOADERS = import.meta.glob<HostedGame>('../games/*/hosted.ts', { import: 'hosted' });

/** Fetches one game's rules. */
export const loadRules = (game: GameId): Promise<HostedGame> => must(LOADERS[`../games/${game}/hosted.ts`])();
