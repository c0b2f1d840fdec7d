import { sameJson, signed } from 'age-of-sail/core/authoring';
import type { Action, CardEffects, View } from 'age-of-sail/flying-colors';
import type { ComponentProps } from 'react';
import { Card, Hand } from '../../board/parts.js';
import { type BoardProps, fieldOf, target } from '../../board/play.js';
import { ask, name } from './rules.js';
import { say } from './words.js';

const ARROWS = { port: '↖', ahead: '↑', starboard: '↗' };

function effectsInWords({ options }: View, { wear, speed, tack, fire, commandCheck, arrows }: CardEffects): string {
  const figures = say('cardEffects', {
    wear,
    speed,
    tack: signed(tack),
    fire: signed(fire),
    command: signed(commandCheck),
  });
  return options.maneuvers ? `${figures} ${arrows.map((course) => ARROWS[course]).join(' ')}` : figures;
}

const titleOf = (card: number): string => `${card} · ${ask().cardFace(card).title}`;

/** A card in a hand, with its event. */
function Held({
  view,
  card,
  ...rest
}: { view: View; card: number } & Pick<ComponentProps<typeof Card>, 'note' | 'target'>) {
  const { text, effects, uses } = ask().cardFace(card);
  const loads = uses.filter((use) => use === 'chainShot' || use === 'doubleShot');
  return (
    <Card title={titleOf(card)} {...rest}>
      {effectsInWords(view, effects)}
      <i className="event">
        {text} {loads.map((load) => say('load', { load: name(view, 'use', load) }))}
      </i>
    </Card>
  );
}

/** The card that the acting side is under, and any that lies face up to be used next. */
function Played({ view }: { readonly view: View }) {
  const { orders, sides } = view;
  return sides.map(({ id, card, played }) => {
    const side = name(view, 'side', id);
    const inUse = orders?.side === id && orders.card;
    const effects = inUse || (card !== null && ask().cardFace(card).effects);
    const number = inUse ? played.findLast((it) => sameJson(ask().cardFace(it).effects, inUse)) : card;
    return (
      effects && (
        <Card
          key={id}
          title={number ? titleOf(number) : say('initiative')}
          note={say(inUse ? 'inUse' : 'faceUp', { side })}
        >
          {effectsInWords(view, effects)}
        </Card>
      )
    );
  });
}

/** The initiative cards that are in use, and those in the hand. */
export function Cards({ view, otherView, play }: BoardProps<View, Action>) {
  if (!view.options.initiativeCards) return null;
  return (
    <Hand>
      <Played view={view} />
      {[view, ...(otherView ? [otherView] : [])].flatMap(({ hand, side }) =>
        hand?.held.map((card) => (
          <Held
            key={`${side} ${card}`}
            view={view}
            card={card}
            note={otherView !== null && say('heldBy', { side: name(view, 'side', side ?? '') })}
            target={target(play, (action) => fieldOf(action, 'card') === card)}
          />
        )),
      )}
    </Hand>
  );
}
