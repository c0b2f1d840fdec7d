import { tsImport } from 'tsx/esm/api';

const { ENTRIES, PACKAGES } = await tsImport('./scripts/entries.ts', import.meta.url);

export default {
  name: 'age-of-sail',
  entryPoints: Object.values(ENTRIES),
  projectDocuments: ['docs/*.md', 'docs/reference/*.md'],
  out: 'site',
  disableSources: true,
  excludeExternals: true,
  excludePrivate: true,
  validation: { notDocumented: true, invalidLink: true, notExported: true },
  requiredToBeDocumented: ['Variable', 'Function', 'Class', 'Interface', 'TypeAlias', 'Method', 'Accessor'],
  packagesRequiringDocumentation: PACKAGES.map((name) => `@age-of-sail/${name}`),
  treatWarningsAsErrors: true,
};
