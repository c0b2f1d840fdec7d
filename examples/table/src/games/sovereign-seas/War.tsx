import type { View } from 'age-of-sail/sovereign-seas';
import { colourOf } from '../../board/nations.js';
import { Fact, Panel, Tags } from '../../board/parts.js';
import { ask, name, pack } from './rules.js';
import { say } from './words.js';

const Navy = ({ nation, ships, leaders }: { nation: string; ships: number; leaders: number }) => (
  <div className="fact">
    <span>
      <i className="pip" style={{ background: colourOf(nation) }} />
      {name('nation', nation)}
    </span>
    <span>{say('navy', { ships, leaders })}</span>
  </div>
);

/** While the viewer demobilizes, how many must still go. */
export const Surplus = ({ view }: { readonly view: View }) =>
  view.pending.some(({ kind }) => kind === 'demobilize') && (
    <div className="surplus">
      <Panel title={say('toDemobilize')} colour="#9d2a20">
        {ask()
          .surplusOf(view)
          .map((navy) => (
            <Navy key={navy.nation} {...navy} />
          ))}
      </Panel>
    </div>
  );

/** The points, the navies, and the counters that wait on the year track. */
export function War({ view }: { readonly view: View }) {
  const { war, move, frigates, frigateAllowance } = view;
  const isPrinted = pack().wars.some(({ id, title }) => id === war.id && title === war.title);
  const placed = (side: 'england' | 'europe'): string => `${frigates[side].length}/${frigateAllowance[side]}`;
  return (
    <Panel title={isPrinted ? name('war', war.id) : war.title} note={say('phase', { phase: view.phase })}>
      <Fact name={say('victoryPoints')}>{say('bothSides', view.vp)}</Fact>
      {view.side !== view.player && view.side && <Fact name={say('youPlay')}>{name('side', view.side)}</Fact>}
      {typeof move?.pointsLeft === 'number' && <Fact name={say('pointsLeft')}>{move.pointsLeft}</Fact>}
      <Fact name={say('frigates')}>{say('bothSides', { england: placed('england'), europe: placed('europe') })}</Fact>
      {view.navies.map((navy) => (
        <Navy key={navy.nation} {...navy} />
      ))}
      <Tags
        tags={[
          ...view.absent.map(({ leader, returns }) =>
            say('absent', { leader: name('leader', leader), returns: String(returns) }),
          ),
          ...view.prizes.map(({ ship }) => say('prize', { ship: name('ship', ship) })),
        ]}
      />
    </Panel>
  );
}
