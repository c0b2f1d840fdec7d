import { Button, Checkbox, Group, Modal, NativeSelect, Stack } from '@mantine/core';
import type { StandingOrder } from 'age-of-sail/core';
import { countOf, listOf } from 'age-of-sail/core/authoring';
import { useState } from 'react';
import { inWords } from '../board/words.js';
import type { LinkState, Snapshot } from '../host/protocol.js';
import { host } from './host.js';

interface Props {
  readonly snapshot: Snapshot;
  readonly link: LinkState;
  readonly onClose: () => void;
}

const LONGEST_ID = 100;

function orderInWords(order: StandingOrder): string {
  const term = order.lastTurn === undefined ? '' : ` (to the end of turn ${order.lastTurn})`;
  if (order.type === 'queue') return `A queue of ${countOf(order.moves.length, 'move')}${term}`;
  const answer = order.type === 'computer' ? 'the computer answers' : (order.id ?? order.answers[0]?.type);
  return `${listOf(order.kinds.map(inWords))}: ${answer}${term}`;
}

/** An order for every question like the one that was on the screen when this was opened. */
function NewOrder({
  snapshot,
  onAdd,
}: {
  readonly snapshot: Snapshot;
  readonly onAdd: (order: StandingOrder) => void;
}) {
  const [{ question, offers, view }] = useState(snapshot);
  const [choice, setChoice] = useState('computer');
  const [isBrief, setBrief] = useState(true);
  if (!question) return <p>When you are asked a question, you can also leave an order for all that are like it.</p>;
  const add = (): void => {
    const scope = { kinds: [question.kind], ...(isBrief && { lastTurn: view.turn }) };
    const offer = offers[Number(choice)];
    if (offer)
      onAdd({ type: 'answer', id: offer.label.slice(0, LONGEST_ID), ...scope, answers: [{ ...offer.action }] });
    else onAdd({ type: 'computer', ...scope });
  };
  return (
    <>
      <NativeSelect
        label="Answer every question like this one"
        description={`“${question.prompt}” Where your answer is not on offer, the computer chooses.`}
        value={choice}
        onChange={({ target }) => setChoice(target.value)}
        data={[
          { value: 'computer', label: 'Leave it to the computer' },
          ...offers.map(({ label }, index) => ({ value: String(index), label })),
        ]}
      />
      <Group justify="space-between">
        <Checkbox label="For this turn only" checked={isBrief} onChange={({ target }) => setBrief(target.checked)} />
        <Button variant="default" size="compact-sm" onClick={add}>
          Add the order
        </Button>
      </Group>
    </>
  );
}

/** A seat's standing orders: the game's recommended ones to tick, and its own. */
export function Orders({ snapshot, link: { orders: standing, recommended, titles }, onClose }: Props) {
  const [orders, setOrders] = useState(standing);
  const own = orders.filter(({ id = '' }) => !Object.hasOwn(titles, id));
  const ticked = orders.flatMap(({ id = '' }) => (Object.hasOwn(titles, id) ? id : []));
  // His own come first, so that they override the recommended ones.
  const tick = (ids: readonly string[]): void =>
    setOrders([...own, ...recommended.filter(({ id = '' }) => ids.includes(id))]);
  const save = async (): Promise<void> => {
    if (await host.setOrders(orders)) onClose();
  };
  return (
    <Modal
      opened
      centered
      size="lg"
      className="orders"
      title="Standing orders"
      withCloseButton={false}
      onClose={onClose}
    >
      <Stack gap="xs">
        <p>The server answers these questions for you at once. Only your own log shows that an order did it.</p>
        <Checkbox.Group aria-label="Recommended orders" value={[...new Set(ticked)]} onChange={tick}>
          <Stack gap={6}>
            {Object.entries(titles).map(([id, title]) => (
              <Checkbox key={id} value={id} label={title} />
            ))}
          </Stack>
        </Checkbox.Group>
        <Button variant="default" size="compact-sm" mr="auto" onClick={() => tick(Object.keys(titles))}>
          Tick all that are recommended
        </Button>
        {own.map((order, index) => (
          <Group key={`${index} ${orderInWords(order)}`} justify="space-between" wrap="nowrap">
            <span>{orderInWords(order)}</span>
            <Button variant="default" size="compact-sm" onClick={() => setOrders(orders.filter((it) => it !== order))}>
              Remove
            </Button>
          </Group>
        ))}
        <NewOrder snapshot={snapshot} onAdd={(order) => setOrders([order, ...orders])} />
        <Group justify="end" mt="xs" gap="xs">
          <Button variant="default" onClick={onClose}>
            Cancel
          </Button>
          <Button onClick={() => void save()}>Save the orders</Button>
        </Group>
      </Stack>
    </Modal>
  );
}
