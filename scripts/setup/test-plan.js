import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { QUICK_FILES } from './quick-tests.js';
import { SetupError } from './script.js';

export const HELP = `Usage: npm test -- [WORD...] [OPTION...]

With nothing after it, "npm test" runs everything.

  WORD       Runs the unit and browser tests whose file's path holds one of the words
  --unit     Runs the unit tests
  --browser  Runs the browser tests
  --lint     Runs Prettier and ESLint, on every file
  --types    Checks the types, in every file
  --quick    Checks the types, and runs the unit tests that are quick and need no build
  --help     Shows this help

They combine: npm test -- debugger --unit --types`;

const PARTS = ['unit', 'browser', 'lint', 'types'];

/** A unit test reaches the built command through its helper, and the built site by its path. */
const USES_BUILD = /from '.*\/support\/(cli|serve)\.ts'|'(\.\.\/){3}dist\b/;

function readArguments(args) {
  const options = Object.fromEntries([...PARTS, 'quick', 'help'].map((name) => [name, { type: 'boolean' }]));
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const wrong = tokens.find(
    ({ kind, name, value }) => kind === 'option' && (!Object.hasOwn(options, name) || value !== undefined),
  );
  if (wrong) throw new SetupError(`There is no option "${args[wrong.index]}".\n\n${HELP}`);
  return { flags: values, words: positionals };
}

function chosenParts(flags, words) {
  const named = PARTS.filter((part) => flags[part]);
  if (flags.quick) return ['unit', 'types', ...named];
  if (named.length > 0) return named;
  return words.length > 0 ? ['unit', 'browser'] : PARTS;
}

function withSlashes(path) {
  return path.replaceAll('\\', '/');
}

function filesIn(root, folder, ending) {
  const names = readdirSync(join(root, folder), { recursive: true }).filter((name) => name.endsWith(ending));
  return names.map((name) => `${folder}/${withSlashes(name)}`).sort();
}

function matches(file, word) {
  return file.toLowerCase().includes(withSlashes(word).replace(/^\.\//, '').toLowerCase());
}

/** What the arguments of `npm test` ask for. `unit` and `browser` list files, from the project's root. */
export function planTests(args, root) {
  const { flags, words } = readArguments(args);
  if (flags.help) return { help: true };
  const parts = chosenParts(flags, words);
  const usesBuild = (file) => USES_BUILD.test(readFileSync(join(root, file), 'utf8'));
  const isWanted = (file) => words.length === 0 || words.some((word) => matches(file, word));

  let unit = parts.includes('unit') ? filesIn(root, 'tests/unit', '.test.ts').filter(isWanted) : [];
  if (flags.quick) unit = unit.filter((file) => QUICK_FILES.includes(file));
  const browser = parts.includes('browser')
    ? filesIn(root, 'tests/browser', '.spec.ts').filter(isWanted)
    : [];
  const unmatched = words.find((word) => ![...unit, ...browser].some((file) => matches(file, word)));
  if (unmatched !== undefined) {
    throw new SetupError(
      `None of the chosen tests has "${unmatched}" in its path. See "npm test -- --help".`,
    );
  }
  return {
    build: browser.length > 0 || unit.some(usesBuild),
    unit,
    browser,
    lint: parts.includes('lint'),
    types: parts.includes('types'),
  };
}
