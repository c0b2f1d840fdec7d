import { readFileSync } from 'node:fs';
import semver from 'semver';
import { expect, test } from 'vitest';

const read = (file) => JSON.parse(readFileSync(file, 'utf8'));

test('every package in the lockfile runs on every Node that `engines` names', () => {
  const ours = read('package.json').engines.node;
  const narrower = Object.entries(read('package-lock.json').packages).filter(
    ([, { engines }]) => engines?.node && !semver.subset(ours, engines.node),
  );
  expect(narrower.map(([path, { engines }]) => `${path} needs ${engines.node}`)).toEqual([]);
});
