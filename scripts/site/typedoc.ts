// Runs TypeDoc on what has been written for it.
import { fileURLToPath } from 'node:url';
import {
  Application,
  Comment,
  Converter,
  type DeclarationReflection,
  DocumentReflection,
  IndexEvent,
  NamedTupleMember,
  OptionDefaults,
  PageEvent,
  ParameterReflection,
  ReflectionFlag,
  ReflectionKind,
  type SignatureReflection,
} from 'typedoc';

/** What TypeDoc is to read. */
export interface Input {
  readonly tsconfig: string;
  readonly entryPoints: readonly string[];
  readonly readme: string;
  readonly projectDocuments: readonly string[];
}

/** The words of some text, with each rule number as one. */
const wordsIn = (text: string): string => text.match(/\d+(\.[\dA-Z]+)+|\w+/g)?.join(' ') ?? '';

/** The words by which a page is found, besides its name: all of a guide, and the start, rule and fields of any other. */
function wordsOf(page: DeclarationReflection | DocumentReflection): string {
  const text = Comment.combineDisplayParts(page.isDocument() ? page.content : page.comment?.summary);
  if (page.isDocument() && (page.name === 'Guide' || page.parent?.name === 'Guides')) return wordsIn(text);
  const start = text.replace(/^#.*\n\n/, '').split('\n\n', 1);
  const rules = text.match(/(?<= · Rule \[?|<span id="rule-[^"]*">)[\w.]+/g) ?? [];
  return wordsIn([...start, ...rules, ...(text.match(/(?<=^\| `)\w+/gm) ?? [])].join(' '));
}

/** Puts `ship: string` in place of `...rest: [ship: string]`, which is how TypeDoc shows a query's parameters. */
function spreadRest(signature: SignatureReflection): void {
  const rest = signature.parameters?.at(-1);
  if (!rest?.flags.isRest || rest.type?.type !== 'tuple') return;
  const members = rest.type.elements;
  if (!members.every((it) => it instanceof NamedTupleMember)) return;
  const parameters = members.map(({ name, element, isOptional }) => {
    const parameter = new ParameterReflection(name, ReflectionKind.Parameter, signature);
    parameter.type = element;
    parameter.setFlag(ReflectionFlag.Optional, isOptional);
    return parameter;
  });
  signature.parameters?.splice(-1, 1, ...parameters);
}

/** Writes the site into a folder. Gives whether TypeDoc had nothing to warn of. */
export async function render({ entryPoints, projectDocuments, ...input }: Input, out: string): Promise<boolean> {
  const app = await Application.bootstrap({
    ...input,
    entryPoints: [...entryPoints],
    projectDocuments: [...projectDocuments],
    name: 'age-of-sail',
    logLevel: 'Warn',
    // `npm run typecheck` checks the source.
    skipErrorChecking: true,
    disableSources: true,
    excludeExternals: true,
    excludePrivate: true,
    blockTags: [...OptionDefaults.blockTags, '@describedBy'],
    excludeTags: [...OptionDefaults.excludeTags, '@describedBy'],
    validation: { notDocumented: true, invalidLink: true, notExported: true },
    requiredToBeDocumented: ['Variable', 'Function', 'Class', 'Interface', 'TypeAlias', 'Method', 'Accessor'],
    packagesRequiringDocumentation: ['age-of-sail'],
    sort: ['documents-first', 'kind', 'alphabetical-ignoring-documents'],
    kindSortOrder: ['Module', 'Function', 'Class', 'Interface', 'TypeAlias', 'Variable'],
    markdownItOptions: { html: true, linkify: false },
    groupOrder: ['Documents', 'Functions', 'Classes', 'Types', 'Variables', '*'],
    // A type that is shown as a table is an empty interface to TypeDoc.
    locales: {
      en: {
        kind_interface: 'Type',
        kind_type_alias: 'Type',
        kind_plural_interface: 'Types',
        kind_plural_type_alias: 'Types',
      },
    },
    headings: { readme: true, document: false },
    highlightLanguages: [...OptionDefaults.highlightLanguages, 'sql'],
    visibilityFilters: {},
    includeHierarchySummary: false,
    hideGenerator: true,
    customCss: fileURLToPath(new URL('site.css', import.meta.url)),
  });
  app.converter.on(Converter.EVENT_CREATE_SIGNATURE, (_context, signature) => spreadRest(signature));
  app.renderer.on(IndexEvent.PREPARE_INDEX, (event) => {
    event.searchFieldWeights.words = 1;
    for (const [index, page] of event.searchResults.entries())
      Object.assign(event.searchFields[index] ?? {}, { words: wordsOf(page) });
  });
  // TypeDoc checks each link's anchor, but knows only those of headings.
  app.renderer.on(PageEvent.BEGIN, ({ model }) => {
    if (!(model instanceof DocumentReflection)) return;
    const anchors = Comment.combineDisplayParts(model.content).match(/(?<=<span id=")[^"]+/g) ?? [];
    for (const id of anchors) app.renderer.router?.getSlugger(model).slug(id);
  });
  const project = await app.convert();
  if (project) {
    // A game's guide has the name of its file, which is the game's too.
    for (const module of project.children ?? []) {
      for (const page of module.documents ?? []) if (page.name === module.name) page.name = 'Guide';
    }
    app.validate(project);
    await app.generateDocs(project, out);
  }
  return !app.logger.hasErrors() && !app.logger.hasWarnings();
}
