import { expect, test } from 'vitest';
import { QUICK_FILES } from '../../../scripts/setup/quick-tests.js';
import { PROJECT_ROOT, SetupError } from '../../../scripts/setup/script.js';
import { planTests } from '../../../scripts/setup/test-plan.js';
import { folderWith } from './folder.ts';

const COMMAND = 'tests/unit/cli/run.test.ts';
const MAPS = 'tests/unit/maps/files.test.ts';
const LIMITS = 'tests/unit/sandbox/limits.test.ts';
const PAGE = 'tests/browser/maps.spec.ts';
const NOTHING = { build: false, unit: [], browser: [], lint: false, types: false };

function plan(line) {
  const root = folderWith({
    [COMMAND]: `import { aprinde } from '../support/${'cli'}.ts';`,
    [MAPS]: '',
    [LIMITS]: '',
    [PAGE]: '',
    'tests/unit/maps/helper.ts': '',
  });
  return planTests(line.split(' ').filter(Boolean), root);
}

test.each([
  ['', { build: true, unit: [COMMAND, MAPS, LIMITS], browser: [PAGE], lint: true, types: true }],
  ['maps', { build: true, unit: [MAPS], browser: [PAGE] }],
  ['MAPS limits --unit', { unit: [MAPS, LIMITS] }],
  ['.\\tests\\unit\\cli', { build: true, unit: [COMMAND] }],
  ['--browser', { build: true, browser: [PAGE] }],
  ['--lint --types', { lint: true, types: true }],
  ['--quick', { unit: [MAPS], types: true }],
  ['--quick --lint', { unit: [MAPS], lint: true, types: true }],
])('npm test -- %s', (line, expected) => {
  expect(plan(line)).toEqual({ ...NOTHING, ...expected });
});

test.each([
  ['maps mpas', '"mpas"'],
  ['helper', '"helper"'],
  ['limits --browser', '"limits"'],
  ['limits --quick', '"limits"'],
  ['maps --lint', '"maps"'],
  ['--fast', 'no option "--fast"'],
  ['--unit=maps', 'no option "--unit=maps"'],
])('npm test -- %s is refused', (line, message) => {
  expect(() => plan(line)).toThrow(SetupError);
  expect(() => plan(line)).toThrow(message);
});

test('--help runs nothing', () => {
  expect(plan('maps --help')).toEqual({ help: true });
});

test('a new file does not join the quick tier by itself', () => {
  const root = folderWith({ [MAPS]: '', 'tests/unit/maps/files-again.test.ts': '' });
  expect(planTests(['--quick'], root).unit).toEqual([MAPS]);
});

test('each file that is listed as quick exists, and needs no build', () => {
  expect(planTests(['--quick'], PROJECT_ROOT)).toMatchObject({ unit: QUICK_FILES.toSorted(), build: false });
});
