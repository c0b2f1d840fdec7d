// A page for each decision, action, event, refusal, roll, option and effect of a game, and a list of each kind.
import type { DescribedGame, Entry, Part } from '../descriptions/game.js';
import { type Example, type Rarity, type Sightings, watch } from './examples.js';
import { type Setting, Tables } from './fields.js';
import { code, escaped, json, paragraphs, section, table } from './markdown.js';
import { type Frame, framesOf, type Reach, reachOf } from './reach.js';

/** Each kind of entry: its title, what one of them is called, and what a newcomer needs to know of it. */
export const KINDS: Readonly<Record<Part, { title: string; one: string; key: string; about: string }>> = {
  decisions: {
    title: 'Decisions',
    one: 'Decision',
    key: 'kind',
    about:
      'What a seat may be asked. `pendingDecisions` and `view.pending` give the `kind`, and `legalActions` the answers.',
  },
  actions: {
    title: 'Actions',
    one: 'Action',
    key: 'type',
    about:
      'What a seat may do. Take one from `legalActions` and give it to `applyAction`. Its `type` narrows its other fields.',
  },
  events: {
    title: 'Events',
    one: 'Event',
    key: 'type',
    about:
      'What may happen. `view.events` holds those of the last action, and `describeEvent` gives each as a sentence.',
  },
  refusals: {
    title: 'Refusals',
    one: 'Refusal',
    key: 'code',
    about: 'Why an action may be refused: the `code` of what `checkAction` gives, and of an `IllegalActionError`.',
  },
  rolls: {
    title: 'Rolls',
    one: 'Roll',
    key: 'id',
    about: 'What dice are rolled, or a piece drawn, for. Scripted dice and house rules name a roll by its `id`.',
  },
  options: {
    title: 'Optional rules',
    one: 'Optional rule',
    key: 'id',
    about: 'Switch one on with `createGame({ options: { [id]: true } })`, or give its settings in place of `true`.',
  },
  effects: {
    title: 'Effects',
    one: 'Effect',
    key: 'op',
    about: 'What a card or a house rule can do.',
  },
};

/** What the entries' pages need to know of their site. */
export interface EntrySetting extends Setting {
  /** The path of an entry's page. */
  pathOf(part: Part, name: string): string;
  /** The path of a source file's page. */
  sourceOf(file: string): string;
}

/** The pages of one game's entries. */
export class EntryPages {
  private readonly frames: readonly Frame[];
  private readonly reach: ReadonlyMap<string, Reach>;
  readonly seen: Sightings;

  constructor(
    private readonly game: DescribedGame,
    private readonly setting: EntrySetting,
    rarities: readonly Rarity[],
  ) {
    this.frames = framesOf(game);
    this.seen = watch(game, this.frames, rarities);
    this.reach = new Map(this.all('actions').map(({ name }) => [name, reachOf(game, this.frames, name)]));
  }

  /** The entries of one kind, by name. */
  all(part: Part): readonly Entry[] {
    return this.game.entries.filter((it) => it.part === part).sort((a, b) => a.name.localeCompare(b.name, 'en'));
  }

  /** A link to an entry. */
  link({ part, name }: Pick<Entry, 'part' | 'name'>): string {
    return `[${code(name)}](${this.setting.pathOf(part, name)})`;
  }

  /** A table of some entries. */
  list(entries: readonly Entry[]): string {
    const rows = entries.map((it) => [this.link(it), it.text, this.setting.cite(it.rules)]);
    return entries[0] ? table([KINDS[entries[0].part].one, 'Meaning', 'Rule'], rows) : '';
  }

  private names(lead: string, entries: readonly Entry[]): string {
    return entries.length > 0 ? `${lead} ${entries.map((it) => this.link(it)).join(', ')}.` : '';
  }

  private framesWith(decision: Entry, action: Entry): readonly Frame[] {
    return this.frames.filter(({ asks, takes }) => asks.includes(decision.name) && takes.includes(action.name));
  }

  /** A frame that asks several kinds of decision does not declare which action answers which, so play tells. */
  private answers(decision: Entry, action: Entry): boolean {
    if (!decision.home && !action.home) return (decision.name === 'roll') === (action.name === 'rollDie');
    return this.framesWith(decision, action).some(({ asks }) => {
      const offering = asks.filter((kind) => this.seen.offered(kind, action.name));
      return (
        offering.length === 0 || offering.includes(decision.name) || !this.seen.exampleOf('decisions', decision.name)
      );
    });
  }

  private isAnyTime({ name }: Entry): boolean {
    return this.frames.some(({ kind, takes }) => kind === '' && takes.includes(name));
  }

  private gives(action: Entry, { part, name, home }: Entry): boolean {
    const isSeenRefusal = part === 'refusals' && home !== undefined && this.seen.gave(action.name, part, name);
    return isSeenRefusal || this.reach.get(action.name)?.[part as keyof Reach]?.has(name) === true;
  }

  /** Whether it was seen later in the step that the action began, although the action's own code does not give it. */
  private leadsTo(action: Entry, entry: Entry): boolean {
    return (
      action.home !== undefined && !this.gives(action, entry) && this.seen.gave(action.name, entry.part, entry.name)
    );
  }

  /** Core offers nothing of the kind in a sealed choice, or to the referee, whose decisions are the lines of a report. */
  private allowsAnyTime({ name }: Entry): boolean {
    return !/^report[A-Z]/.test(name) && this.frames.some(({ asks, isSealed }) => asks.includes(name) && !isSealed);
  }

  private linksOf(entry: Entry): string {
    const where = (part: Part, test: (other: Entry) => boolean): readonly Entry[] => this.all(part).filter(test);
    const given = (part: Part): string => this.list(where(part, (it) => this.gives(entry, it)));
    const givers = this.list(where('actions', (it) => this.gives(it, entry)));
    const later = this.names(
      'In play it has come later in the step that follows',
      where('actions', (it) => this.leadsTo(it, entry)),
    );
    switch (entry.part) {
      case 'decisions':
        return section(
          'Actions that answer it',
          this.list(where('actions', (it) => this.answers(entry, it))),
          this.names(
            'In play, only the other decisions of the same step have offered',
            where('actions', (it) => this.framesWith(entry, it).length > 0 && !this.answers(entry, it)),
          ),
          this.allowsAnyTime(entry) &&
            this.names(
              'What may be done at any time can be offered too:',
              where('actions', (it) => this.isAnyTime(it)),
            ),
        );
      case 'actions':
        return paragraphs(
          section(
            'Decisions that it answers',
            this.list(where('decisions', (it) => this.answers(it, entry))),
            this.isAnyTime(entry) &&
              "It may be done at any time, so it is offered at its seat's decisions that are not sealed, and leaves them open.",
          ),
          section(
            'Events that it can give',
            given('events'),
            this.names(
              'The game then runs on to the next decision. On the way, play has given',
              where('events', (it) => this.leadsTo(entry, it)),
            ),
          ),
          section('Rolls that it can call for', given('rolls')),
          section(
            'Refusals that it can get',
            given('refusals'),
            this.names(
              'Any action can get',
              where('refusals', (it) => !it.home),
            ),
          ),
        );
      case 'refusals':
        return section('Actions that can get it', entry.home ? givers : 'Any action.');
      case 'events':
      case 'rolls':
        return section('Actions that lead to it', givers, later);
      default:
        return '';
    }
  }

  private exampleText({ part }: Entry, { data, sentence, actions = [], offered, events = [] }: Example): string {
    const told = events.map((it) => `- ${this.link({ part: 'events', name: it.type })}: ${escaped(it.sentence)}`);
    if (part === 'refusals') return paragraphs('This action', json(actions[0]), 'was refused with', json(data));
    return paragraphs(
      json(data),
      sentence && `> ${escaped(sentence)}`,
      offered !== undefined &&
        (offered > actions.length ? `Among its ${offered} legal actions were:` : 'Its legal actions were:'),
      offered !== undefined && json(actions),
      told.length > 0 && `What followed:\n\n${told.join('\n')}`,
    );
  }

  private termsOf({ name }: Entry): string {
    const {
      requires = [],
      excludes = [],
      byDefault,
    } = this.game.engine.optionalRules.find((it) => it.id === name) ?? {};
    const among = (ids: readonly string[]) => this.all('options').filter((it) => ids.includes(it.name));
    return paragraphs(
      byDefault && 'It is on unless `options` gives it `false`.',
      this.names('It switches on', among(requires)),
      this.names('It cannot be used with', among(excludes)),
    );
  }

  /** One entry's page. */
  page(entry: Entry): string {
    const { part, name, text, rules, home, fields } = entry;
    const example = this.seen.exampleOf(part, name);
    const facts = [
      code(`${KINDS[part].key}: '${name}'`),
      rules.length > 0 && `Rule ${this.setting.cite(rules)}`,
      home ? `[Source](${this.setting.sourceOf(home.file)})` : 'The same in every game',
    ];
    const heading = { actions: 'Fields', events: 'Fields', effects: 'Fields', options: 'Settings' }[part as string];
    const common = { actions: 'Action', events: 'GameEvent' }[part as string];
    return paragraphs(
      `# ${KINDS[part].one} ${code(name)}`,
      text,
      facts.filter(Boolean).join(' · '),
      part === 'options' && this.termsOf(entry),
      section(
        heading ?? 'Its params',
        new Tables(this.setting, part === 'options').ofFields(fields, rules),
        common &&
          `It has the fields of every {@link ${this.game.engine.game}!${common} ${common}}${Object.keys(fields).length > 0 ? ' too' : ', and no more'}.`,
      ),
      example && section('An example from play', this.exampleText(entry, example)),
      this.linksOf(entry),
    );
  }
}
