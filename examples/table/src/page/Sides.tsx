// The choice of who plays each seat.
import { Button, Group, Modal, NativeSelect, Stack } from '@mantine/core';
import { useState } from 'react';
import type { Seating } from '../host/protocol.js';
import { termOf } from '../words/terms.js';
import { hasServer } from './address.js';
import { say } from './words.js';

/** Who plays. `place` is that of the person's seat among the scenario's, so that the choice outlasts a change of scenario. */
export interface Sides {
  readonly way: 'here' | 'link' | 'server' | 'hotSeat' | 'watch';
  readonly place: number;
  readonly opponent: 'quick' | 'search';
}

/** The first seat, against the quick computer. */
export const USUAL_SIDES: Sides = { way: 'here', place: 0, opponent: 'quick' };

/** The seating of a game in this browser. */
export function seatingFor(seats: readonly string[], { way, place, opponent }: Sides): Seating {
  const isHuman = (nth: number): boolean => way === 'hotSeat' || (way !== 'watch' && nth === place);
  return Object.fromEntries(
    seats.map((seat, nth) => [seat, isHuman(nth) ? 'human' : opponent === 'search' ? 'search' : 'computer']),
  );
}

interface Props {
  readonly seats: readonly string[];
  readonly sides: Sides;
  readonly onChange: (sides: Sides) => void;
  /** Whether the game could be kept on a server. */
  readonly mayLink?: boolean;
  readonly error?: string | false;
}

/** The fields for that choice. */
export function SidesFields({ seats, sides, onChange, mayLink = false, error }: Props) {
  const forEachSeat = (way: Sides['way'], id: 'againstComputer' | 'againstFriend' | 'onServer') =>
    seats.map((seat, place) => ({ value: `${way} ${place}`, label: say(id, { seat: termOf(seat) }) }));
  const friends = forEachSeat('link', 'againstFriend');
  const linked = hasServer()
    ? [...friends, ...forEachSeat('server', 'onServer')]
    : friends.map(({ value, label }) => ({ value, label: say('needsServer', { choice: label }), disabled: true }));
  const choose = (value: string): void => {
    const [way, place] = value.split(' ');
    onChange({ ...sides, way: way as Sides['way'], place: Number(place) });
  };
  return (
    <>
      <NativeSelect
        label={say('sides')}
        error={error}
        value={`${sides.way} ${sides.place}`}
        onChange={({ target }) => choose(target.value)}
        data={[
          ...forEachSeat('here', 'againstComputer'),
          ...(mayLink ? linked : []),
          { value: 'hotSeat 0', label: say('hotSeatChoice') },
          { value: 'watch 0', label: say('watchChoice') },
        ]}
      />
      <NativeSelect
        label={say('opponent')}
        disabled={sides.way === 'hotSeat' || sides.way === 'link'}
        value={sides.opponent}
        onChange={({ target }) => onChange({ ...sides, opponent: target.value as Sides['opponent'] })}
        data={(['quick', 'search'] as const).map((value) => ({ value, label: say(value) }))}
      />
    </>
  );
}

interface DialogProps extends Pick<Props, 'seats'> {
  readonly onChoose: (seating: Seating) => void;
  readonly onClose: () => void;
}

/** Asks who plays a game from a file that does not say. */
export function SeatingDialog({ seats, onChoose, onClose }: DialogProps) {
  const [sides, setSides] = useState(USUAL_SIDES);
  return (
    <Modal opened centered className="confirmation" withCloseButton={false} title={say('whoPlays')} onClose={onClose}>
      <Stack gap="xs">
        <SidesFields seats={seats} sides={sides} onChange={setSides} />
        <Group justify="end" mt="xs" gap="xs">
          <Button variant="default" onClick={onClose}>
            {say('cancel')}
          </Button>
          <Button onClick={() => onChoose(seatingFor(seats, sides))}>{say('playOn')}</Button>
        </Group>
      </Stack>
    </Modal>
  );
}
