import type { Action, View } from 'age-of-sail/captains-sea';
import { capitalised } from 'age-of-sail/core/authoring';
import { Dock } from '../../board/Dock.js';
import { colourOf } from '../../board/nations.js';
import { Card, Hand } from '../../board/parts.js';
import { type BoardProps, fieldOf, target } from '../../board/play.js';
import { Pennant, paintOf } from './Pennant.js';
import { ask, name } from './rules.js';
import { Sea } from './Sea.js';
import { ShipDisplay } from './ShipDisplay.js';
import { say } from './words.js';
import './displays.css';

type Props = BoardProps<View, Action>;

const ImpulseTrack = ({ view }: { readonly view: View }) => (
  <section className="strip impulses" aria-label={say('impulseTrack')}>
    {ask()
      .impulseTrack(view)
      .map(({ impulse, activations, loads }) => (
        <div
          key={impulse}
          aria-current={impulse === view.impulse}
          className={impulse < (view.impulse ?? 0) ? 'past' : ''}
        >
          <b>{impulse}</b>
          {activations.map((ship) => (
            <Pennant key={ship} view={view} ship={ship} title={say('activates', { ship: name('ship', ship) })} />
          ))}
          {loads.map(({ ship, guns, shot }) => (
            <small
              key={ship + guns}
              title={`${name('ship', ship)}, ${name(guns === 'bow' || guns === 'stern' ? 'end' : 'track', guns)}: ${shot ? name('shot', shot) : say('faceDown')}`}
              style={{ background: paintOf(view, ship).colour }}
            >
              {say('initial', { shot: shot ?? '' })}
            </small>
          ))}
        </div>
      ))}
  </section>
);

/** The points, the roll and the card that are in play, and the hand. */
function Cards({ view, otherView, play }: Props) {
  const scores = ask().victoryPoints(view);
  const { roll, card, initiative } = view;
  const face = (id: string) => ({ title: name('card', id), children: name('cardText', id) });
  return (
    <Hand>
      <div className="tally">
        {view.sides.map(({ name: side, handSize: cards }, place) => (
          <p key={side}>
            <i className="pip" style={{ background: colourOf(side) }} />
            {say('tally', {
              side: name('seat', side),
              points: scores[place]?.total ?? 0,
              cards,
              hasInitiative: initiative.turns > 0 && initiative.side === place,
            })}
          </p>
        ))}
        <p>{say('phase', { phase: view.phase, deck: view.deckSize })}</p>
      </div>
      {roll && (
        <Card note={say('beingPlayed')} title={capitalised(name('roll', roll.purpose))}>
          {roll.throws.map(({ ship, dice, needs, faces }) => (
            <p key={ship}>
              {say('throw', { ship: name('ship', ship), dice, needs: needs ?? 0 })} {faces?.join(' ')}
            </p>
          ))}
        </Card>
      )}
      {card && <Card note={say('beingPlayed')} {...face(card.id)} />}
      {[view, ...(otherView ? [otherView] : [])].flatMap(({ hand, player }) =>
        hand.map(({ id }, place) => (
          <Card
            key={`${player} ${id} ${place}`}
            note={otherView !== null && say('heldBy', { side: name('seat', player ?? '') })}
            target={target(play, (action) => fieldOf(action, 'card') === id)}
            {...face(id)}
          />
        )),
      )}
    </Hand>
  );
}

/** A view in which the other seat's ships are as their own captain sees them. */
const withBoth = (view: View, other: View): View => ({
  ...view,
  ships: view.ships.map((ship, place) => (ship.player === other.player && other.ships[place]) || ship),
});

/** Captain's Sea: the displays, the impulse track, the sea and the hand. */
export default function Board(props: Props) {
  const { play, otherView } = props;
  const view = otherView ? withBoth(props.view, otherView) : props.view;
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
      <Sea {...props} view={view} />
      <Cards {...props} />
    </>
  );
}
