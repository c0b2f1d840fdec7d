import { defineRule } from '@age-of-sail/core/authoring';
import { allPicks, captainOf, commandOf } from '../../model/look-ups.js';
import { EMPTY, inAction, type Load, type Ship } from '../../model/ship.js';
import {
  ENDS,
  type End,
  endSchema,
  IMPULSES,
  impulseSchema,
  type Player,
  SECTIONS,
  type Section,
  SHOTS,
  type Shot,
  sectionSchema,
  shipId,
  shotSchema,
} from '../../model/terms.js';
import { editShip, refuseShip } from '../basics/command.js';
import { type Action, type Game, procedure, sealed } from '../builders.js';
import { mannedBox } from '../crew/tasks.js';
import { awaits, inPhase, isSettingUp, shipInvariant } from '../places.js';

const parts = defineRule({
  sections: ['10.0', '11.7', '3.10.2'],
  frames: { reload: {}, chooseLoads: {} },
  decisions: {
    /** Which shot goes into each empty section. */
    load: { rule: '11.7' },
  },
  actions: {
    /** Secretly chooses the shot for a section. */
    load: { rule: '11.7', ship: shipId, section: sectionSchema, shot: shotSchema },
  },
  events: {
    /** A load marker was placed. */
    loadChosen: {
      rule: '11.7',
      ship: shipId,
      section: sectionSchema,
      /** Its kind; `null` to all but its owner. */
      shot: shotSchema.nullable(),
      /** The impulse box that holds it; `null` if it is on the section, ready to fire. */
      due: impulseSchema.nullable(),
    },
    /** A load marker came up with crew at the guns. */
    loadShown: {
      ship: shipId,
      section: sectionSchema,
      shot: shotSchema,
      /** The impulse box that it moves on to; `null` if the section is now loaded. */
      due: impulseSchema.nullable(),
    },
    /** A load marker came up with no crew at the guns. */
    loadMissed: { ship: shipId, section: sectionSchema },
    /** Chasers were reloaded. */
    chaserLoaded: { rule: '11.9', ship: shipId, end: endSchema },
  },
});

/** The impulses that round shot takes to load (11.7). */
export const RELOAD_TIME = { crack: 6, average: 9, green: 12 } as const;
/** The further impulses that chain and double shot take (10.0). */
const SPECIAL_SHOT_DELAY = 2;

/** The box some impulses on, counting into the next turn. No delay is over a turn, so the box says it all. */
const boxAfter = (impulse: number, delay: number): number => ((impulse + delay - 1) % IMPULSES) + 1;

/** The box for a load marker that a ship places now (11.7). */
export const reloadBox = (game: Game, ship: Ship): number =>
  boxAfter(game.state.impulse ?? IMPULSES, RELOAD_TIME[ship.quality]);

/** Whether one of a ship's load markers is in an impulse's box. */
export const isLoadDue = ({ loads, chasersDue }: Ship, impulse: number): boolean =>
  chasersDue.bow === impulse ||
  chasersDue.stern === impulse ||
  loads.portFore.due === impulse ||
  loads.portAft.due === impulse ||
  loads.starboardFore.due === impulse ||
  loads.starboardAft.due === impulse;

/** Puts the load marker of an end's chasers in an impulse box or, with none, on the guns (11.9). */
export function setChasersDue(game: Game, id: string, end: End, due: number | null): void {
  const ship = editShip(game, id);
  const { bow, stern } = ship.chasersDue;
  ship.chasersDue = end === 'bow' ? { bow: due, stern } : { bow, stern: due };
}

/** Replaces a section's load marker. */
export function setLoad(game: Game, id: string, section: Section, load: Load): void {
  const ship = editShip(game, id);
  const loads = { ...ship.loads };
  loads[section] = load;
  ship.loads = loads;
}

function bringUp(game: Game, ship: Ship, section: Section, impulse: number): void {
  const { shot, faceUp } = ship.loads[section];
  if (shot === null || mannedBox(ship, section) === 0) {
    setLoad(game, ship.id, section, EMPTY);
    game.emit({ type: 'loadMissed', rule: '10.0', ship: ship.id, section });
    return;
  }
  const due = shot === 'round' || faceUp ? null : boxAfter(impulse, SPECIAL_SHOT_DELAY);
  setLoad(game, ship.id, section, { stage: due === null ? 'loaded' : 'loading', shot, due, faceUp: true });
  game.emit({ type: 'loadShown', rule: '10.0', ship: ship.id, section, shot, due, reveals: true });
}

/** Whether a section has no load marker. */
const hasEmptySection = ({ loads }: Ship): boolean =>
  loads.portFore.stage === 'empty' ||
  loads.portAft.stage === 'empty' ||
  loads.starboardFore.stage === 'empty' ||
  loads.starboardAft.stage === 'empty';

const awaitsLoad = (ship: Ship, section: Section, picks: readonly Action[]): boolean =>
  ship.loads[section].stage === 'empty' &&
  !picks.some((pick) => pick.type === 'load' && pick.ship === ship.id && pick.section === section);

/** Whether a ship has an empty section whose shot has not been picked. */
export const lacksLoad = (ship: Ship, picks: readonly Action[]): boolean =>
  hasEmptySection(ship) && SECTIONS.some((section) => awaitsLoad(ship, section, picks));

/** Each kind of shot for each empty section whose shot has not been picked. */
export function loadOffers(ships: readonly Ship[], player: Player, picks: readonly Action[]): Action<'load'>[] {
  const offers: Action<'load'>[] = [];
  for (const ship of ships) {
    for (const section of SECTIONS) {
      if (!awaitsLoad(ship, section, picks)) continue;
      for (const shot of SHOTS) offers.push({ type: 'load', player, ship: ship.id, section, shot });
    }
  }
  return offers;
}

/** Places a ship's chosen markers face down: in an impulse box or, with no box, straight on her guns (2.0). */
export function placeLoad(game: Game, ship: string, picks: readonly Action[], due: number | null): void {
  const rule = due === null ? '2.0' : '11.7';
  // In the order of the sections, so that the events do not show the order of the picks.
  for (const section of SECTIONS) {
    const pick = picks.find(
      (it): it is Action<'load'> => it.type === 'load' && it.ship === ship && it.section === section,
    );
    if (!pick) continue;
    setLoad(game, ship, section, { stage: due === null ? 'loaded' : 'loading', shot: pick.shot, due, faceUp: false });
    const chosen = (shot: Shot | null) => ({ type: 'loadChosen', rule, ship, section, due, shot }) as const;
    game.tell(captainOf(game.state, ship), chosen(pick.shot), chosen(null));
  }
}

/** A section that has fired takes a new load marker, which comes up some impulses later. */
export const reloading = parts.with(
  // The markers in this impulse's box come up (10.0). A section with no crew starts again; 11.9 chasers need none.
  procedure('reload', {
    place: inPhase('impulses', 'cardMoment', 'engage'),
    run(game) {
      const { impulse } = game.state;
      if (impulse === null) return;
      for (const ship of game.state.ships) {
        if (!inAction(ship) || !isLoadDue(ship, impulse)) continue;
        for (const section of SECTIONS) if (ship.loads[section].due === impulse) bringUp(game, ship, section, impulse);
        for (const end of ENDS.filter((it) => ship.chasersDue[it] === impulse)) {
          setChasersDue(game, ship.id, end, null);
          game.emit({ type: 'chaserLoaded', rule: '11.9', ship: ship.id, end });
        }
      }
      if (game.state.ships.some(hasEmptySection)) game.next({ kind: 'chooseLoads' });
    },
  }),
  // Every marker goes to the box for round shot, so that its place does not give its kind away (11.7).
  sealed('chooseLoads', {
    asks: ['load'],
    takes: ['load'],
    place: inPhase('impulses', 'cardMoment', 'engage', 'grapple', 'impulse'),
    ask: ({ state }, _frame, player, picks) =>
      commandOf(state, player).some((ship) => lacksLoad(ship, picks)) ? { kind: 'load' } : null,
    offers: ({ state }, _frame, player, picks) => loadOffers(commandOf(state, player), player, picks),
    refuse: (context, _frame, action) =>
      refuseShip(context, action, '11.7') ?? { code: 'ALREADY_CHOSEN', rule: '11.7', params: { what: 'load' } },
    resolve(game, _frame, picksOf) {
      const picks = allPicks(game.state, picksOf);
      for (const ship of game.state.ships.filter(hasEmptySection))
        placeLoad(game, ship.id, picks, reloadBox(game, ship));
    },
  }),
  shipInvariant((state, ship, report) => {
    if (hasEmptySection(ship) && !isSettingUp(state) && !awaits(state, 'chooseLoads'))
      report(['loads'], 'has a section that would never be loaded');
  }),
);
