// Random ships, squadrons and leaders that suit a moment.
import { must } from '@age-of-sail/core/authoring';
import type { Draw } from '@age-of-sail/core/testing';
import { enemyOf, SIDES, type Side, sideOfNation } from '../model/nations.js';
import { Dealer, type Scene } from './dealer.js';
import { MOMENTS } from './moments.js';
import type { Layout } from './schema.js';

/** The squadron under way, with a friend or a battle in its area now and then. */
function dealMove(dealer: Dealer): Layout {
  const { draw, scene, components } = dealer;
  const { at, side, area, near, options } = scene;
  const isWorn = at === 'wear' || at === 'combine';
  const isStationed = side === 'england' && options.onStation && draw.chance(0.5);
  const marks = isWorn ? (isStationed ? { onStation: true } : { voyages: draw.edgy(1, 3) }) : {};
  const squadron = dealer.squadron(side, { area, ...marks }, draw.chance(0.85) ? 1 : 0, 1 / 2);
  if (at === 'search' || (at === 'move' && draw.chance(0.5))) dealer.squadron(enemyOf(side), { area }, 0, 1 / 2);
  const allowance = Math.max(0, ...dealer.ratings(squadron));
  if (at === 'combine') {
    const nation = dealer.nation(side);
    dealer.ship(nation, { squadron: dealer.marker(side, { area }), leader: dealer.leaderRated(nation, allowance) });
  } else if (at !== 'search' && draw.chance(0.4)) dealer.squadron(side, { area });
  // A way that the wind has made free, back from the present area; it may be one short of a long voyage (11.A2).
  const route = [area];
  for (let left = at === 'station' ? 1 : draw.edgy(0, 7); left > 0 && near.length > 1; left--) {
    const to = must(route[0]);
    const upwind = components
      .exits(to)
      .filter((it) => !route.includes(it.to) && components.exit(it.to, to)?.cost === 0);
    if (upwind.length > 0) route.unshift(draw.pick(upwind).to);
  }
  const pointsSpent = draw.edgy(0, allowance);
  return {
    move: { squadron, route, ...(pointsSpent > 0 && { pointsSpent }), ...(isWorn && { wear: draw.edgy(1, 6) }) },
  };
}

function dealBattle(dealer: Dealer): Layout {
  const { draw, scene } = dealer;
  const { at, area, side } = scene;
  const least = at === 'leaderDie' || at === 'reform' ? 3 : 1;
  dealer.squadron(side, { area }, Math.min(least, dealer.room - 1), 1 / 2);
  dealer.squadron(enemyOf(side), { area }, 1, 2 / 3);
  if (at === 'leaderDie') dealer.amend(1, { leader: dealer.leaderRated(dealer.nation(side), 2) });
  if (at === 'reform') for (const [place, damage] of [1, 1, 0].entries()) dealer.amend(place, { damage });
  if (at === 'retreat') dealer.ship(dealer.nation(side), { status: 'retreating' });
  if (at === 'chooseBattle') for (const each of SIDES) dealer.squadron(each, { area: scene.near.at(-1) });
  const hasRounds = MOMENTS[at].during === 'battle' && at !== 'engage';
  return hasRounds && draw.chance(0.4) ? { battle: { round: draw.between(2, 4) } } : {};
}

/** The forces that the moment is about. */
function dealMoment(dealer: Dealer): Layout {
  const { draw, scene } = dealer;
  const { at, side, area } = scene;
  const { phase, during, atSea } = MOMENTS[at];
  if (during === 'move') return dealMove(dealer);
  if (phase === 'combat') return dealBattle(dealer);
  if (atSea) dealer.squadron(side, { area }, at === 'capture' ? 2 : 0, 1 / 2);
  if (at === 'orders') dealer.squadron(side, { port: dealer.port(side) }, draw.between(0, 1), 1 / 2);
  if (at === 'prize') dealer.ship(dealer.nation(enemyOf(side)), { status: 'captured' }, false);
  if (at === 'placeSquadron')
    for (const each of [side, enemyOf(side), side, enemyOf(side)].slice(0, draw.between(1, 4)))
      dealer.squadron(each, {});
  return {};
}

/** A side's other squadrons, and its reserve. */
function dealOthers(dealer: Dealer, side: Side): void {
  const { draw, scene } = dealer;
  const { phase, atSea } = MOMENTS[scene.at];
  const mayMeet = phase === 'movement' || phase === 'combat';
  for (let count = draw.edgy(0, 2); count > 0; count--) {
    const area = draw.pick(scene.near);
    const isFree = !dealer.isAt(side, area) && !(atSea && area === scene.area);
    const maySail = mayMeet || ((phase === 'scoring' || phase === 'return') && !dealer.isAt(enemyOf(side), area));
    const onStation = side === 'england' && scene.options.onStation && draw.chance(0.3);
    const isOut = maySail && isFree && draw.chance(0.55);
    dealer.squadron(side, isOut ? { area, ...(onStation && { onStation }) } : { port: dealer.port(side) });
  }
  for (let count = draw.pick([0, 0, 1, 2]); count > 0; count--) {
    const isNew = scene.at === 'reorganize' && draw.chance(0.6);
    const beganNeutral = phase !== 'forces' && draw.chance(0.2);
    const lying = { port: dealer.port(side), ...(beganNeutral && { beganNeutral }) };
    dealer.ship(dealer.nation(side), isNew ? { status: 'new' } : lying, !isNew);
  }
}

/** A side's counters that are off the map. */
function dealAbsent(dealer: Dealer, side: Side): void {
  const { draw, scene } = dealer;
  const { phase } = MOMENTS[scene.at];
  const { options, year } = scene;
  const nation = dealer.nation(side);
  const id = draw.chance(phase === 'forces' || phase === 'repairs' ? 0.8 : 0.3)
    ? dealer.take('leaders', nation)
    : undefined;
  const mayBePurged = options.revolution && nation === 'france' && scene.war.number === 3;
  const status = draw.weighted({ ashore: 3, away: 2, dead: 1, purged: mayBePurged ? 4 : 0 });
  if (id) dealer.leaders.push({ id, status, ...(status === 'away' && { returns: year + draw.between(1, 2) }) });
  if (!draw.chance(0.2)) return;
  const isFought = phase === 'combat' || phase === 'scoring';
  if (isFought) dealer.ship(nation, { status: options.boarding && draw.chance(0.5) ? 'captured' : 'sunk' }, false);
  else if (options.permanentSinking) dealer.ship(nation, { status: 'lost' }, false);
}

/** The ships, squadrons and leaders of a layout, and the move or battle that they are in. */
export function generateForces(draw: Draw, scene: Scene, fixed: Layout): Layout {
  const dealer = new Dealer(draw, scene);
  const { ships, squadrons, leaders, components } = dealer;
  if (fixed.squadrons) {
    for (const squadron of fixed.squadrons)
      dealer.line(sideOfNation(components.marker(squadron.id).nation), squadron, draw.edgy(0, dealer.room >> 1));
    return { ships };
  }
  const moment = dealMoment(dealer);
  for (const side of scene.at === 'placeSquadron' ? [] : SIDES) {
    dealOthers(dealer, side);
    dealAbsent(dealer, side);
  }
  return { ships, squadrons, ...(leaders.length > 0 && { leaders }), ...moment };
}
