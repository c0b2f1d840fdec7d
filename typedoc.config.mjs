{
  "name": "age-of-sail",
  "entryPoints": ["packages/*/src/index.ts", "packages/core/src/testing/index.ts", "packages/core/src/online/index.ts"],
  "projectDocuments": ["docs/*.md", "docs/reference/*.md"],
  "out": "site",
  "disableSources": true,
  "excludeExternals": true,
  "excludePrivate": true,
  "validation": { "notDocumented": true, "invalidLink": true, "notExported": true },
  "requiredToBeDocumented": ["Variable", "Function", "Class", "Interface", "TypeAlias", "Method", "Accessor"],
  "packagesRequiringDocumentation": [
    "@age-of-sail/core",
    "@age-of-sail/flying-colors",
    "@age-of-sail/captains-sea",
    "@age-of-sail/sovereign-seas",
    "@age-of-sail/1805-sea-of-glory"
  ],
  "treatWarningsAsErrors": true
}
