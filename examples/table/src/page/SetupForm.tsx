import { Button, Checkbox, Group, NativeSelect, NumberInput, Stack, TextInput } from '@mantine/core';
import type { BasePack, Setup } from 'age-of-sail/core';
import { nanoid } from 'nanoid';
import { type FormEvent, useState } from 'react';
import type { GameId } from '../games/catalogue.js';
import type { OwnPack } from '../host/packs.js';
import type { Menu, Seating, ServerSetup } from '../host/protocol.js';
import { host } from './host.js';
import { OpenButton } from './OpenButton.js';
import { type Choices, OptionList } from './OptionList.js';
import { PackChooser } from './PackChooser.js';
import { SidesFields, seatingFor, USUAL_SIDES } from './Sides.js';
import { say } from './words.js';

interface Props {
  readonly game: GameId;
  readonly menu: Menu;
  readonly onStart: (game: GameId, setup: Setup, seating: Seating, pack?: BasePack) => Promise<void>;
  readonly onInvite: (game: GameId, setup: ServerSetup, seat: string) => Promise<void>;
  /** Says that a file has been read without fault. */
  readonly onFileRead: () => void;
  readonly report: (failure: string) => (error: Error) => void;
}

/** The scenario, sides, dice and optional rules of a new game. */
export function SetupForm({ game, menu, onStart, onInvite, onFileRead, report }: Props) {
  const [scenarios, setScenarios] = useState(menu.scenarios);
  const [own, setOwn] = useState<OwnPack | null>(null);
  const [chosen, setChosen] = useState(0);
  const [sides, setSides] = useState(USUAL_SIDES);
  const [options, setOptions] = useState<Choices>({});
  const [seed, setSeed] = useState('');
  const [turnLimit, setTurnLimit] = useState<string | number>('');
  const [hasRealDice, setHasRealDice] = useState(false);
  const [isStarting, setStarting] = useState(false);
  const { scenario = '', players = [], brings = [] } = scenarios[chosen] ?? {};
  const linkedSeat = sides.way === 'link' || sides.way === 'server' ? players[sides.place] : undefined;
  const isUnhostable = !!linkedSeat && own !== null;

  const start = (event: FormEvent): void => {
    event.preventDefault();
    const seating = seatingFor(players, sides);
    const setup = { scenario, options, turnLimit: turnLimit === '' ? undefined : Number(turnLimit) };
    const dice = { seed: seed || nanoid(), dice: hasRealDice ? 'manual' : 'seeded' } as const;
    const opposition = { computer: players.filter((seat) => seat !== linkedSeat), opponent: sides.opponent };
    setStarting(true);
    const starting = linkedSeat
      ? onInvite(game, sides.way === 'server' ? { ...setup, ...opposition } : setup, linkedSeat)
      : onStart(game, { ...setup, ...dice }, seating, own?.pack);
    void starting.then(() => setStarting(false));
  };
  const addScenario = (file: File | null): void => {
    if (!file) return;
    host.openScenario(game, file, own?.pack).then(
      (added) => {
        onFileRead();
        setScenarios([...scenarios, added]);
        setChosen(scenarios.length);
      },
      report(say('fileFailed', { name: file.name })),
    );
  };
  const choosePack = (pack: OwnPack | null): void => {
    const offered = (pack?.menu ?? menu).scenarios;
    onFileRead();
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
            label={say('scenario')}
            value={chosen}
            onChange={({ target }) => setChosen(Number(target.value))}
            data={scenarios.map(({ title }, index) => ({ value: String(index), label: title }))}
          />
          <OpenButton variant="default" onOpen={addScenario}>
            {say('fromFile')}
          </OpenButton>
        </Group>
        <SidesFields
          mayLink
          seats={players}
          sides={sides}
          onChange={setSides}
          error={isUnhostable && say('defaultOnly')}
        />
        <Group grow gap="xs">
          <TextInput
            label={say('seed')}
            placeholder={say(linkedSeat ? 'serversSeed' : 'secretSeed')}
            disabled={!!linkedSeat}
            autoComplete="off"
            value={linkedSeat ? '' : seed}
            onChange={({ target }) => setSeed(target.value)}
          />
          <NumberInput
            label={say('turnLimit')}
            placeholder={say('wholeScenario')}
            min={1}
            allowDecimal={false}
            value={turnLimit}
            onChange={setTurnLimit}
          />
        </Group>
        <Checkbox
          label={say('realDice')}
          disabled={!!linkedSeat}
          checked={hasRealDice && !linkedSeat}
          onChange={({ target }) => setHasRealDice(target.checked)}
        />
        <Button type="submit" size="md" loading={isStarting} disabled={isUnhostable}>
          {say('start')}
        </Button>
      </Stack>
      <section>
        <h2>{say('optionalRules')}</h2>
        <OptionList rules={menu.optionalRules} brought={brings} choices={options} onChange={setOptions} />
      </section>
    </form>
  );
}
