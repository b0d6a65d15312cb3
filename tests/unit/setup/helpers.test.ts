import { readdirSync, readFileSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findBrowser, requireBrowser } from '../../../scripts/setup/browser.js';
import { buildIsCurrent } from '../../../scripts/setup/build.js';
import { dependenciesAreCurrent } from '../../../scripts/setup/dependencies.js';
import { requireSupportedNode } from '../../../scripts/setup/node-version.js';
import { folderWith } from './folder.ts';

describe('the version of Node', () => {
  test.each(['20.19.0', '20.20.2', '22.12.0', '24.0.0'])('%s is accepted', (version) => {
    expect(() => requireSupportedNode(version)).not.toThrow();
  });

  test.each(['18.20.4', '20.9.0', '20.18.3', '21.7.3', '22.11.0'])('%s is refused by name', (version) => {
    expect(() => requireSupportedNode(version)).toThrow(`This is ${version}`);
  });

  test('package.json and the README state the same versions', () => {
    expect(JSON.parse(readFileSync('package.json', 'utf8')).engines.node).toBe('^20.19.0 || >=22.12.0');
    expect(readFileSync('README.md', 'utf8')).toContain('20.19 or a later 20.x, or 22.12 or later');
  });
});

describe('installed packages', () => {
  const lock = (packages: object) => JSON.stringify({ packages });
  const lit = { 'node_modules/lit': { version: '3.0.0' } };
  const otherSystem = { 'node_modules/fsevents': { version: '2.0.0', optional: true } };
  const wanted = { 'package-lock.json': lock({ '': {}, ...lit, ...otherSystem }) };
  const files = { 'node_modules/lit/package.json': '{}' };
  const record = (packages: object) => ({ 'node_modules/.package-lock.json': lock(packages) });

  test('are current without the optional packages of other systems', () => {
    expect(dependenciesAreCurrent(folderWith({ ...wanted, ...files, ...record(lit) }))).toBe(true);
  });

  test.each([
    ['a fresh clone', {}],
    ['an interrupted install', files],
    ['a deleted package', record(lit)],
    ['a new dependency', { ...files, ...record({}) }],
    ['a change of version', { ...files, ...record({ 'node_modules/lit': { version: '2.0.0' } }) }],
  ])('are stale after %s', (_, installed) => {
    expect(dependenciesAreCurrent(folderWith({ ...wanted, ...installed }))).toBe(false);
  });

  test('a damaged lockfile is named', () => {
    expect(() => dependenciesAreCurrent(folderWith({ 'package-lock.json': '<<<<' }))).toThrow(/package-lock/);
  });
});

describe('the build', () => {
  const date = (path: string, year: number) => utimesSync(path, new Date(year, 0), new Date(year, 0));

  function builtProject(): string {
    const root = folderWith({
      'src/ui/a.ts': '',
      'README.md': '',
      'dist/index.html': '',
      'dist-cli/aprinde.js': '',
    });
    for (const name of readdirSync(root, { recursive: true, encoding: 'utf8' })) {
      date(join(root, name), name.startsWith('dist') ? 2002 : 2001);
    }
    return root;
  }

  test('stays current when only the documents change', () => {
    const root = builtProject();
    date(join(root, 'README.md'), 2003);
    expect(buildIsCurrent(root)).toBe(true);
  });

  test('is stale when a source file changes', () => {
    const root = builtProject();
    date(join(root, 'src/ui/a.ts'), 2003);
    expect(buildIsCurrent(root)).toBe(false);
  });

  test.each(['src/ui/a.ts', 'dist/index.html', 'dist-cli/aprinde.js'])('is stale without %s', (name) => {
    const root = builtProject();
    rmSync(join(root, name));
    expect(buildIsCurrent(root)).toBe(false);
  });
});

describe('the browser', () => {
  test('is found on PATH, past a folder of the same name', () => {
    const folder = folderWith({ 'chromium/readme': '', 'google-chrome': '' });
    expect(findBrowser({ PATH: folder }, 'linux')).toBe(join(folder, 'google-chrome'));
  });

  test('is found where Windows installs it', () => {
    const chrome = 'Google/Chrome/Application/chrome.exe';
    const folder = folderWith({ [chrome]: '' });
    expect(findBrowser({ LOCALAPPDATA: folder }, 'win32')).toBe(join(folder, chrome));
  });

  test('is the one in APRINDE_CHROME, given by path or by name', () => {
    const folder = folderWith({ chromium: '', mine: '' });
    const mine = join(folder, 'mine');
    expect(findBrowser({ PATH: folder, APRINDE_CHROME: mine }, 'linux')).toBe(mine);
    expect(findBrowser({ PATH: folder, APRINDE_CHROME: 'mine' }, 'linux')).toBe(mine);
  });

  test('a wrong APRINDE_CHROME is an error even when another browser is there', () => {
    const env = { PATH: folderWith({ chromium: '' }), APRINDE_CHROME: 'typo' };
    expect(() => findBrowser(env, 'linux')).toThrow('APRINDE_CHROME is "typo"');
  });

  test('when there is none, the error says what to install', () => {
    expect(() => requireBrowser({}, 'win32')).toThrow('winget install Google.Chrome');
  });
});
