// FormatJS and StableLib ship only ES modules, which Jest cannot `require`. So they are development dependencies, and
// the build copies in the parts that are used.
import { readFileSync, writeFileSync } from 'node:fs';
import type { Plugin } from 'rolldown';
import { globSync } from 'tinyglobby';

const DATE_CALLS = ['getBestPattern(skeleton, this.locale)', 'parseDateTimeSkeleton(dateTimePattern)'];

/** No message has a date or a time, and `withText` refuses one, so the parser's tables for them are left out. */
export const withoutDates: Plugin = {
  name: 'without-dates',
  transform: {
    filter: { id: /icu-messageformat-parser[\\/]index\.js$/ },
    handler: (source) =>
      DATE_CALLS.reduce((code, call) => {
        if (!code.includes(call)) throw new Error(`FormatJS's parser no longer calls ${call}.`);
        return code.replace(call, 'undefined');
      }, source),
  },
};

/** Writes the licence of every package that some of these modules came from. */
export function writeNotices(dist: string, modules: readonly string[]): void {
  const folders = modules.flatMap(
    (id) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(id.replaceAll('\\', '/'))?.[0] ?? [],
  );
  const notices = [...new Set(folders)].sort().map((cwd) => {
    const { name, version } = JSON.parse(readFileSync(`${cwd}/package.json`, 'utf8'));
    const [licence] = globSync('LICENSE*', { cwd, absolute: true });
    if (!licence) throw new Error(`${name} is copied into the build, but has no licence file.`);
    return `## ${name} ${version}\n\n${readFileSync(licence, 'utf8').trim()}\n`;
  });
  if (notices.length === 0) return;
  writeFileSync(
    `${dist}/THIRD-PARTY-NOTICES.md`,
    ['# Packages of which this one holds parts\n', ...notices].join('\n'),
  );
}
