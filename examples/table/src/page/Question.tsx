import { Button, Group, Loader, TextInput } from '@mantine/core';
import type { Outcome } from 'age-of-sail/core';
import { listOf } from 'age-of-sail/core/authoring';
import { useEffect, useRef, useState } from 'react';
import { Fact } from '../board/parts.js';
import { fieldOf, type Play } from '../board/play.js';
import type { Snapshot } from '../host/protocol.js';
import { DiceBox } from './DiceBox.js';
import { host } from './host.js';
import { seatInWords } from './seats.js';

const LONG_LIST = 12;
const WAITING = 'It is their move. You can close this page, and come back by your link.';
/** Ways to decline or finish stay at the head of a long list. */
const CLOSERS = ['done', 'pass', 'endActivation', 'halt', 'stop', 'closeSquadron', 'putToSea'];

const Ending = ({ snapshot, outcome }: { readonly snapshot: Snapshot; readonly outcome: Outcome }) => (
  <>
    <h2>
      {outcome.winner === null ? 'A draw' : `Victory: ${seatInWords(snapshot, outcome.winner)}`}
      <span className="rule">§{outcome.rule}</span>
    </h2>
    <p className="prompt">{outcome.reason}</p>
    {Object.entries(outcome.scores).map(([seat, score]) => (
      <Fact key={seat} name={seatInWords(snapshot, seat)}>
        {score}
      </Fact>
    ))}
    {snapshot.campaign && (
      <Button mt="xs" fullWidth onClick={() => void host.report(snapshot.ticket)}>
        Back to the campaign
      </Button>
    )}
  </>
);

const Faces = ({ play }: { readonly play: Play }) => (
  <Group className="faces" gap={6}>
    {play.offers.map(({ action, label }) => (
      <Button key={label} aria-label={label} variant="default" px={0} w={42} onClick={() => play.take(action)}>
        {String(fieldOf(action, 'value'))}
      </Button>
    ))}
  </Group>
);

function OfferList({ play }: { readonly play: Play }) {
  const [filter, setFilter] = useState('');
  const isLong = play.offers.length > LONG_LIST;
  const wanted = isLong ? filter.toLowerCase().split(' ') : [];
  const isCloser = (type: string): number => Number(CLOSERS.includes(type));
  const shown = play.offers
    .filter(({ label }) => wanted.every((word) => label.toLowerCase().includes(word)))
    .sort((a, b) => isCloser(b.action.type) - isCloser(a.action.type));
  return (
    <>
      {isLong && (
        <TextInput
          size="xs"
          mb={6}
          aria-label="Find an answer"
          placeholder={`Find among ${play.offers.length} answers`}
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
        />
      )}
      <div className="offers">
        {shown.map((offer) => (
          <button
            type="button"
            key={JSON.stringify(offer.action)}
            className={isCloser(offer.action.type) ? 'closer' : undefined}
            data-type={offer.action.type}
            onClick={() => play.take(offer.action)}
            onMouseEnter={() => play.point(offer)}
            onMouseLeave={() => play.point(null)}
            onFocus={() => play.point(offer)}
          >
            {offer.label}
          </button>
        ))}
      </div>
    </>
  );
}

/** The present question with its rule, and every answer as a button. */
export function Question({ snapshot, play }: { readonly snapshot: Snapshot; readonly play: Play }) {
  const { question, view, coverFor, isPaused, isFollowing, hasRealDice, ticket, link } = snapshot;
  const panel = useRef<HTMLElement>(null);
  // The button that had the keyboard goes with its question, so the next Tab should start from here.
  useEffect(() => {
    if (ticket && document.activeElement === document.body) panel.current?.focus();
  }, [ticket]);
  const isStill = isPaused || isFollowing;
  const idleness = link ? 'waiting' : isStill ? 'paused' : 'busy';
  const status = view.outcome ? 'over' : coverFor ? 'covered' : question ? 'asking' : idleness;
  const lull = isFollowing ? 'The game is being played in another tab.' : isPaused ? 'Paused.' : 'Play goes on…';

  return (
    <section className="question" aria-label="Question" data-status={status} tabIndex={-1} ref={panel}>
      {view.outcome ? (
        <Ending snapshot={snapshot} outcome={view.outcome} />
      ) : question ? (
        <>
          <h2>
            {question.player === 'chance' ? 'Dice' : seatInWords(snapshot, question.player)}
            {question.secret && <em>in secret</em>}
            <span className="rule">§{question.rule}</span>
          </h2>
          <p className="prompt" aria-live="polite">
            {question.prompt}
          </p>
        </>
      ) : (
        <>
          <h2>{listOf(view.pending.map(({ player }) => seatInWords(snapshot, player)))}</h2>
          <p className="prompt">{coverFor ? 'The board is covered.' : link ? WAITING : lull}</p>
        </>
      )}
      {hasRealDice && !view.outcome && <DiceBox snapshot={snapshot} />}
      {question &&
        (question.player === 'chance' ? <Faces play={play} /> : <OfferList key={question.kind} play={play} />)}
      {status === 'busy' && <Loader type="dots" size="sm" />}
    </section>
  );
}
