import { TextInput } from '@mantine/core';
import { getHotkeyHandler, useTimeout, useWindowEvent } from '@mantine/hooks';
import { type FormEvent, useEffect, useRef, useState } from 'react';
import { fieldOf } from '../board/play.js';
import type { Snapshot } from '../host/protocol.js';
import { host } from './host.js';
import { say } from './table-words.js';

/** How long a 1 for a d10 waits for the 0 that would make it a 10, in milliseconds. */
const TEN_TIME = 1000;
/** How long a refusal stays in sight, in milliseconds. Later digits do not wipe it away. */
const REFUSAL_TIME = 5000;

/**
 * The box that real dice are typed into. It stays throughout the game, so digits may be typed ahead and are used in
 * order. React does not own its text: a digit must leave the box in the same instant that it is sent.
 */
export function DiceBox({ snapshot }: { readonly snapshot: Snapshot }) {
  const { question, offers, ticket, coverFor, isFollowing } = snapshot;
  const box = useRef<HTMLInputElement>(null);
  const last = useRef({ sentFor: '', isSending: false, typedAt: 0, ticket });
  const [, setTries] = useState(0);
  /** Digits that wait for Enter, since the game has gone elsewhere than their typist may have expected. */
  const [held, setHeld] = useState('');
  const [refusal, setRefusal] = useState<string | null>(null);
  const retry = (): void => setTries((tries) => tries + 1);
  const forgive = useTimeout(() => setRefusal(null), REFUSAL_TIME);
  const isRolling = question?.player === 'chance';
  const isInterrupted = (question !== null && !isRolling) || coverFor !== null;

  const send = async (input: HTMLInputElement, typed: string, digit: string): Promise<void> => {
    const offer = offers.find(({ action }) => String(fieldOf(action, 'value')) === digit);
    input.setRangeText('', 0, typed.length, 'preserve');
    if (!offer) {
      setRefusal(say('noSuchFace', { digit }));
      setHeld(input.value.trim());
      forgive.clear();
      forgive.start();
      return;
    }
    Object.assign(last.current, { sentFor: ticket, isSending: true });
    const isTaken = await host.act(ticket, [offer.action]).finally(() => {
      last.current.isSending = false;
    });
    if (!isTaken) input.setRangeText(typed, 0, 0, 'preserve');
    retry();
  };

  useEffect(() => {
    const input = box.current;
    const { sentFor, isSending, typedAt } = last.current;
    const isNews = last.current.ticket !== ticket;
    last.current.ticket = ticket;
    if (!input) return;
    if (isRolling && isNews && document.activeElement?.closest('.question, .cover')) input.focus();
    const isD10 = fieldOf(offers[0]?.action ?? null, 'die') === 'd10';
    // A d10 reads 0 to 9, and some are marked 10 for 0.
    const [typed, digit] = (isD10 ? /^\D*(10|\d)/ : /^\D*(\d)/).exec(input.value) ?? [];
    if (!typed || !digit) return;
    if (isInterrupted || (isFollowing && isNews)) return setHeld(input.value.trim());
    if (held || !isRolling || isSending || sentFor === ticket) return;
    const wait = isD10 && digit === '1' && typed === input.value ? typedAt + TEN_TIME - performance.now() : 0;
    if (wait <= 0) return void send(input, typed, digit.slice(-1));
    const timer = setTimeout(retry, wait);
    return () => clearTimeout(timer);
  });

  const onInput = ({ currentTarget: input }: FormEvent<HTMLInputElement>): void => {
    // Full-width digits count as digits.
    const text = input.value.normalize('NFKC');
    if (text !== input.value) input.value = text;
    last.current.typedAt = performance.now();
    // What is held stays so while digits are added to its end or deleted from it.
    const rest = text.trim();
    if (held) setHeld(rest.startsWith(held) || held.startsWith(rest) ? rest : '');
    retry();
  };
  const onEnter = (): void => {
    // The space ends a 1 that might have become a 10.
    if (box.current?.value) box.current.value += ' ';
    setHeld('');
    retry();
  };
  // A digit finds the box from wherever the keyboard is, but for another field or a dialog.
  useWindowEvent('keydown', ({ key, ctrlKey, metaKey, altKey }) => {
    const isElsewhere = document.activeElement?.closest('.question input, [role=dialog]');
    if (/^\d$/.test(key) && !ctrlKey && !metaKey && !altKey && !isElsewhere) box.current?.focus();
  });
  // A face that is clicked takes the place of what was typed for that die.
  useWindowEvent('click', ({ target }) => {
    if (target instanceof Element && target.closest('.faces')) setHeld(box.current?.value.trim() ?? '');
  });

  return (
    <TextInput
      ref={box}
      autoFocus={isRolling}
      size={isRolling ? 'sm' : 'xs'}
      mb={6}
      aria-label={say('typeDie')}
      placeholder={isRolling ? say('typeOrClick') : say('typedAhead')}
      description={held !== '' && isRolling && say('pressEnter')}
      inputWrapperOrder={['input', 'description', 'error']}
      inputMode="numeric"
      autoComplete="off"
      error={refusal}
      onInput={onInput}
      onKeyDown={getHotkeyHandler([
        ['Enter', onEnter],
        // The browser's own undo would bring back digits that have been used.
        ['mod+Z', () => void host.command('undo')],
        ['mod+shift+Z', () => void host.command('redo')],
      ])}
    />
  );
}
