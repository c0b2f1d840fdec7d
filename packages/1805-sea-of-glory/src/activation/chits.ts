import { must } from '@age-of-sail/core/authoring';
import { chitOf, indexOf } from '../pack/lookup.js';
import { enemyOf } from '../terms.js';
import { type Game, procedure } from '../types.js';
import { brewWeather } from '../weather/weather.js';

/** The first initiative chit brings raids, invasions and a random event, and passes the initiative (§6.5). */
function firstInitiative(game: Game): void {
  const { initiative, scenario } = game.state;
  game.next({ kind: 'raids', side: initiative, tried: [] }, { kind: 'raids', side: enemyOf(initiative), tried: [] });
  if (scenario.rules.randomEvents) game.next({ kind: 'randomEvent' });
  game.next({ kind: 'passInitiative' });
}

/** Draws one activation chit and resolves it, until the second initiative chit ends the turn (§6.0, §6.1). */
export const drawChit = procedure('drawChit', (game, frame) => {
  const { drawn, scenario, initiative } = game.state;
  const cup = scenario.chits.filter((id) => !drawn.includes(id));
  const id = game.draw({ label: 'the next activation chit', rule: '6.1' }, cup);
  const chit = chitOf(game.pack, id);
  game.edit().drawn = [...drawn, id];
  game.emit({ type: 'chitDrawn', rule: '6.1', chit: id });
  if (chit.kind === 'wind') {
    game.edit('winds')[must(indexOf(game.pack).winds.get(chit.wind)).area] = chit.wind;
    game.next(
      { kind: 'activation', side: initiative, chit: id },
      { kind: 'activation', side: enemyOf(initiative), chit: id },
    );
  } else if (chit.kind === 'bonus') game.next({ kind: 'activation', side: chit.side, chit: id });
  else if (chit.kind === 'weather') brewWeather(game, chit);
  else if (drawn.some((it) => chitOf(game.pack, it).kind === 'initiative')) {
    game.next({ kind: 'turnEnd' });
    return;
  } else firstInitiative(game);
  game.next(frame);
});

/** Turns the Game Turn marker over (§6.5). */
export const passInitiative = procedure('passInitiative', (game) => {
  const side = enemyOf(game.state.initiative);
  game.edit().initiative = side;
  game.emit({ type: 'initiativePassed', rule: '6.5', side });
});
