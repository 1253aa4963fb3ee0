import { subset } from 'semver';
import { expect, test } from 'vitest';
import lock from '../../package-lock.json';
import { engines } from '../../package.json';

/** The releases in which `require` loads an ES module without a flag, by Node's changelogs. */
const REQUIRE_ESM = '^20.19.0 || >=22.12.0';

test('every Node in "engines" can require the package, and run its dependencies', () => {
  const needs = Object.entries(lock.packages).flatMap(([path, { dev, engines: own }]) =>
    path !== '' && !dev && own?.node ? [[path, own.node]] : [],
  );
  expect(needs.length).toBeGreaterThan(0);
  expect([['require', REQUIRE_ESM], ...needs].filter(([, range]) => !subset(engines.node, range))).toEqual([]);
});
