import { expect, test } from 'vitest';
import { atSea } from '../../model/places.js';
import { campaign } from '../../pack/scenarios/campaign.js';
import { newTurn, table, wind } from '../../testing/shortcuts.js';
import { onTrack } from '../../testing/sketch.js';

test('§4.0 the administration phase takes its steps in order, and then a chit is drawn', () => {
  const at = newTurn({
    date: 8,
    scenario: { ...campaign },
    fever: true,
    frigatesAway: [{ id: 'frigate-1', returns: 8 }],
    blocks: { 'frigate-2': [onTrack('toEurope', 2), { bound: '0107' }] },
    orders: [{ id: 'canada', due: 8, shown: false, met: false }],
  });
  at.passTo('british:frigateReturn')
    .first('post')
    .roll({ fever: [1] })
    .administer();
  const steps = [...new Set(at.events.map(({ type }) => type))];
  expect(steps).toEqual(
    'chitDrawn turnBegan frigateReturned reinforced tracksAdvanced feverRolled orderShown orderDrawn provisionsDrawn provisionsPlaced'.split(
      ' ',
    ),
  );
});

test('§5.1 the marker advances one space a turn', () => {
  const at = table({ date: 3, drawn: ['initiative-2'] }).roll({ chit: ['initiative-1'] });
  expect(at.view(null)).toMatchObject({ turn: 2, date: 4 });
});

test('§5.6 the last wind of each area holds into the next turn', () => {
  const at = wind('scirocco', 'british', { blocks: { cape: [atSea('1123'), { ships: 1 }] }, drawn: ['initiative-1'] });
  at.passTo()
    .roll({ chit: ['sowester'] })
    .passTo()
    .roll({ chit: ['initiative-2'] })
    .administer();
  expect(at.state.winds).toMatchObject({ atlantic: 'sowester', mediterranean: 'scirocco' });
  // Beyond the strait the Atlantic wind counts: 3 to leave it, and 2 to head south into a south-wester.
  expect(
    at
      .roll({ chit: ['mistral'] })
      .move('cape', '1023', '1024')
      .block('cape').move?.spent,
  ).toBe(5);
});

test('§5.7 every chit goes back in the cup, and the weather clears', () => {
  const at = newTurn({ drawn: ['mistral', 'weather-1'], weather: [{ zone: 'capes', kind: 'gale' }] }).administer();
  expect(at.cup).toHaveLength(19);
  expect(at.state.weather).toEqual([]);
});
