import { type Action, impulseTrack, type View, victoryPoints } from 'age-of-sail/captains-sea';
import { Dock } from '../../board/Dock.js';
import { colourOf } from '../../board/nations.js';
import { Card } from '../../board/parts.js';
import { type BoardProps, fieldOf, target } from '../../board/play.js';
import { inWords } from '../../board/words.js';
import { Sea } from './Sea.js';
import { ShipDisplay } from './ShipDisplay.js';
import './displays.css';

function ImpulseTrack({ view }: { readonly view: View }) {
  const colour = (id: string): string => colourOf(view.sides[view.ships.find((it) => it.id === id)?.side ?? 0].name);
  return (
    <section className="strip impulses" aria-label="Impulse track">
      {impulseTrack(view).map(({ impulse, activations, loads }) => (
        <div
          key={impulse}
          aria-current={impulse === view.impulse}
          className={impulse < (view.impulse ?? 0) ? 'past' : ''}
        >
          <b>{impulse}</b>
          {activations.map((ship) => (
            <i key={ship} className="pip" title="Activates" style={{ background: colour(ship) }} />
          ))}
          {loads.map(({ ship, guns, shot }) => (
            <small
              key={ship + guns}
              title={`${inWords(guns)}: ${shot ?? 'face down'}`}
              style={{ background: colour(ship) }}
            >
              {shot?.[0]?.toUpperCase() ?? '?'}
            </small>
          ))}
        </div>
      ))}
    </section>
  );
}

/** Captain's Sea: the displays, the impulse track, the sea and the hand. */
export default function Board(props: BoardProps<View, Action>) {
  const { view, play } = props;
  const scores = victoryPoints(view);
  return (
    <>
      <Dock offers={play.offers}>
        <div className={view.ships.length > 2 ? 'displays crowded' : 'displays'}>
          {view.ships.map((ship) => (
            <ShipDisplay key={ship.id} view={view} play={play} ship={ship} />
          ))}
        </div>
      </Dock>
      <ImpulseTrack view={view} />
      <Sea {...props} />
      <section className="hand" aria-label="Cards">
        <div className="tally">
          {view.sides.map(({ name, handSize }, side) => (
            <p key={name}>
              <i className="pip" style={{ background: colourOf(name) }} />
              {inWords(name)}: {scores[side]?.total} VP, {handSize} in hand
              {view.initiative.turns > 0 && view.initiative.side === side && ', initiative'}
            </p>
          ))}
          <p>
            {inWords(view.phase)} · {view.deckSize} in the deck
          </p>
        </div>
        {view.hand.map(({ id, title, text }, place) => (
          <Card key={`${id} ${place}`} title={title} target={target(play, (action) => fieldOf(action, 'card') === id)}>
            {text}
          </Card>
        ))}
      </section>
    </>
  );
}
