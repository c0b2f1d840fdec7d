// Measures the tables in docs/flying-colors.md.
// Usage: npx tsx bench/strength/flying-colors.ts random [seeds] | battles [seeds] [scenario...] [--seed <text>]
import { parseArgs } from 'node:util';
import { autoplay, type PlayStyle } from '@age-of-sail/core';
import { engine, type Options, type State } from '@age-of-sail/flying-colors';

/** Every option that can go with a meeting duel, apart from bidding. */
const EVERY_OPTION: Options = Object.fromEntries(
  engine.optionalRules.filter(({ id }) => !/Bids$|^chaseDuel$/.test(id)).map(({ id }) => [id, true]),
);

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: 'string', default: 'table' } },
});
const [table = 'random', seedsText, ...chosen] = positionals;
const print = (...cells: unknown[]): void => console.log(`| ${cells.join(' | ')} |`);
const mean = (values: readonly number[]): string =>
  (values.reduce((sum, it) => sum + it, 0) / values.length).toFixed(1);

function play(scenario: string, seeds: number, players: PlayStyle | Record<string, PlayStyle>, options: Options) {
  return Array.from({ length: seeds }, (_, index) => {
    const seed = `${values.seed}/${scenario}/${index}`;
    let end: State = engine.createGame({ scenario, seed, options });
    let broadsides = 0;
    for (const { state } of autoplay(engine, end, { players, seed })) {
      end = state;
      broadsides += state.events.filter(({ type }) => type === 'fired').length;
    }
    return { end, broadsides };
  });
}

function againstRandom(seeds: number): void {
  print('Cape Ortugal', 'Computer in the British seat', 'In the French seat');
  console.log('|---|---|---|');
  const settings = [
    ['Standard rules', {}],
    ['Every option but design-your-own and bidding', { ...EVERY_OPTION, designYourOwn: false }],
    ['Every option, with sealed bids', { ...EVERY_OPTION, sealedBids: true }],
    ['Every option, with bids of victory points', { ...EVERY_OPTION, pointBids: true }],
  ] as const;
  for (const [title, options] of settings) {
    const winsOf = (seat: string): number =>
      play('cape-ortugal', seeds, { [seat]: 'computer' }, options).filter(({ end }) => end.outcome?.winner === seat)
        .length;
    print(title, `${winsOf('british')} of ${seeds}`, `${winsOf('french')} of ${seeds}`);
  }
}

function battles(seeds: number): void {
  print(
    'Scenario',
    'British wins',
    'Turns',
    'Broadsides',
    'Ships Damaged',
    'Struck, taken or sunk',
    'Off the map or aground',
  );
  console.log('|---|---|---|---|---|---|---|');
  for (const id of chosen.length > 0 ? chosen : engine.scenarios.map((scenario) => scenario.id)) {
    const games = play(id, seeds, 'computer', {});
    const ships = (test: (ship: State['ships'][number]) => boolean) =>
      mean(games.map(({ end }) => end.ships.filter(test).length));
    print(
      `\`${id}\``,
      `${games.filter(({ end }) => end.outcome?.winner === 'british').length} of ${seeds}`,
      mean(games.map(({ end }) => end.turn)),
      mean(games.map(({ broadsides }) => broadsides)),
      ships(({ damaged }) => damaged),
      ships(({ struck, captured, status }) => struck || captured || status === 'sunk'),
      ships(({ status, aground }) => status === 'left' || aground),
    );
  }
}

if (table === 'battles') battles(Number(seedsText ?? 10));
else againstRandom(Number(seedsText ?? 50));
