import { Button, Checkbox, Group, NativeSelect, NumberInput, Stack, TextInput } from '@mantine/core';
import type { BasePack, Setup } from 'age-of-sail/core';
import { nanoid } from 'nanoid';
import { type FormEvent, useState } from 'react';
import { inWords } from '../board/words.js';
import type { GameId } from '../games/catalogue.js';
import type { OwnPack } from '../host/packs.js';
import type { Menu, Seating } from '../host/protocol.js';
import { hasServer } from './address.js';
import { host } from './host.js';
import { OpenButton } from './OpenButton.js';
import { type Choices, OptionList } from './OptionList.js';
import { PackChooser } from './PackChooser.js';

interface Props {
  readonly game: GameId;
  readonly menu: Menu;
  readonly onStart: (game: GameId, setup: Setup, seating: Seating, pack?: BasePack) => Promise<void>;
  readonly onInvite: (game: GameId, setup: Omit<Setup, 'seed'>, seat: string) => Promise<void>;
  readonly report: (failure: string) => (error: Error) => void;
}

/** The scenario, sides, dice and optional rules of a new game. */
export function SetupForm({ game, menu, onStart, onInvite, report }: Props) {
  const [scenarios, setScenarios] = useState(menu.scenarios);
  const [own, setOwn] = useState<OwnPack | null>(null);
  const [chosen, setChosen] = useState(0);
  /** The places, among the scenario's seats, of those that people play here. `link` comes before one that plays a friend. */
  const [humans, setHumans] = useState('0');
  const [options, setOptions] = useState<Choices>({});
  const [seed, setSeed] = useState('');
  const [turnLimit, setTurnLimit] = useState<string | number>('');
  const [hasRealDice, setHasRealDice] = useState(false);
  const [isStarting, setStarting] = useState(false);
  const { scenario = '', players = [], brings = [] } = scenarios[chosen] ?? {};
  const linkedSeat = players.find((_seat, place) => humans === `link${place}`);
  const isUnhostable = !!linkedSeat && own !== null;

  const start = (event: FormEvent): void => {
    event.preventDefault();
    const seating: Seating = Object.fromEntries(
      players.map((seat, place) => [seat, humans.includes(String(place)) ? 'human' : 'computer']),
    );
    const setup = { scenario, options, turnLimit: turnLimit === '' ? undefined : Number(turnLimit) };
    const dice = { seed: seed || nanoid(), dice: hasRealDice ? 'manual' : 'seeded' } as const;
    setStarting(true);
    const starting = linkedSeat
      ? onInvite(game, setup, linkedSeat)
      : onStart(game, { ...setup, ...dice }, seating, own?.pack);
    void starting.then(() => setStarting(false));
  };
  const addScenario = (file: File | null): void => {
    if (!file) return;
    host.openScenario(game, file, own?.pack).then(
      (added) => {
        setScenarios([...scenarios, added]);
        setChosen(scenarios.length);
      },
      report(`${file.name} could not be opened.`),
    );
  };
  const choosePack = (pack: OwnPack | null): void => {
    const offered = (pack?.menu ?? menu).scenarios;
    setOwn(pack);
    setScenarios(offered);
    setChosen(
      Math.max(
        0,
        offered.findIndex((it) => it.scenario === scenario),
      ),
    );
  };

  return (
    <form className="setup paper" onSubmit={start}>
      <Stack gap="sm">
        <PackChooser game={game} chosen={own} onChoose={choosePack} report={report} />
        <Group gap="xs" align="end" wrap="nowrap">
          <NativeSelect
            flex={1}
            label="Scenario"
            value={chosen}
            onChange={({ target }) => setChosen(Number(target.value))}
            data={scenarios.map(({ title }, index) => ({ value: String(index), label: title }))}
          />
          <OpenButton variant="default" onOpen={addScenario}>
            From a file
          </OpenButton>
        </Group>
        <NativeSelect
          label="Sides"
          error={isUnhostable && 'The server plays with the default components only.'}
          value={humans}
          onChange={({ target }) => setHumans(target.value)}
          data={[
            ...players.map((seat, place) => ({
              value: String(place),
              label: `${inWords(seat)}, against the computer`,
            })),
            ...players.map((seat, place) => ({
              value: `link${place}`,
              label: `${inWords(seat)}, against a friend by link${hasServer() ? '' : ' (needs age-of-sail serve)'}`,
              disabled: !hasServer(),
            })),
            { value: '01', label: 'Hot-seat: two players at this screen' },
            { value: 'none', label: 'Watch the computer play both' },
          ]}
        />
        <Group grow gap="xs">
          <TextInput
            label="Seed"
            placeholder={linkedSeat ? "The server's own" : 'A secret one'}
            disabled={!!linkedSeat}
            autoComplete="off"
            value={linkedSeat ? '' : seed}
            onChange={({ target }) => setSeed(target.value)}
          />
          <NumberInput
            label="Turn limit"
            placeholder="The whole scenario"
            min={1}
            allowDecimal={false}
            value={turnLimit}
            onChange={setTurnLimit}
          />
        </Group>
        <Checkbox
          label="Roll real dice, and type them in"
          disabled={!!linkedSeat}
          checked={hasRealDice && !linkedSeat}
          onChange={({ target }) => setHasRealDice(target.checked)}
        />
        <Button type="submit" size="md" loading={isStarting} disabled={isUnhostable}>
          Start
        </Button>
      </Stack>
      <section>
        <h2>Optional rules</h2>
        <OptionList rules={menu.optionalRules} brought={brings} choices={options} onChange={setOptions} />
      </section>
    </form>
  );
}
