import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT_ROOT } from '@/lib/server/testing/machine';
import { scratchDir } from '@/lib/server/testing/test-database';
import { hasLockedPackages } from './installed.js';
import { isMakingPackage } from './prepare.js';

const PACKAGE_IMPORT = /(?:^import |^(?:import|\}).* from |\bimport\()"((?:@[\w.-]+\/)?\w[\w.-]*)["/]/gm;

test.each([
  ['npm install in the checkout', { npm_command: 'install', INIT_CWD: PROJECT_ROOT }, false],
  ['npm ci in one of its folders', { npm_command: 'ci', INIT_CWD: join(PROJECT_ROOT, 'lib') }, false],
  ['npm pack', { npm_command: 'pack', INIT_CWD: PROJECT_ROOT }, true],
  ['npm install --global .', { npm_command: 'install', INIT_CWD: PROJECT_ROOT, npm_config_global: 'true' }, true],
  ['an install from git', { npm_command: 'install', INIT_CWD: join(PROJECT_ROOT, '..') }, true],
])('whether %s builds', (_, env, builds) => {
  expect(isMakingPackage(env)).toBe(builds);
});

test('packages are installed again only if one is missing or of another version', () => {
  const root = scratchDir();
  const write = (file: string, packages: object) => writeFileSync(join(root, file), JSON.stringify({ packages }));
  const [a, linux, mac] = [{ version: '1' }, { version: '1', optional: true }, { version: '1', optional: true }];
  write('package-lock.json', { '': { version: '0' }, a, linux, mac });
  expect(hasLockedPackages(root)).toBe(false);
  mkdirSync(join(root, 'node_modules'));
  const verdicts = [{ a, linux }, { linux }, { a: { version: '2' }, linux }, { a }].map((present) => {
    write('node_modules/.package-lock.json', present);
    return hasLockedPackages(root);
  });
  expect(verdicts).toEqual([true, false, false, false]);
});

test('the built pages need no link into node_modules, which packing would drop', () => {
  expect(readdirSync(join(PROJECT_ROOT, '.next'))).not.toContain('node_modules');
});

test('the bundle imports only what is installed with the package', () => {
  const { dependencies } = JSON.parse(readFileSync(join(PROJECT_ROOT, 'package.json'), 'utf8'));
  const dist = join(PROJECT_ROOT, 'dist');
  const imported = readdirSync(dist)
    .flatMap((file) => [...readFileSync(join(dist, file), 'utf8').matchAll(PACKAGE_IMPORT)])
    .map(([, name]) => name!);
  expect(imported).toEqual(expect.arrayContaining(['commander', 'sharp']));
  expect(imported.filter((name) => !isBuiltin(name) && !(name in dependencies))).toEqual([]);
});
