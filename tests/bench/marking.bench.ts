import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { seededRandom } from '../../sandbox/random.ts';
import { LOCALES } from '../../src/platform/i18n/locale.ts';
import { mutantsOf } from '../../src/steps/code/mutants.ts';
import { readPackFolder } from '../../src/server/pack-folder.ts';
import { LIGHT_PACK, RIGHT, SWAPPED, workFile } from '../unit/classroom/classroom.ts';
import { BIN, folder, write } from '../unit/support/cli.ts';
import { LESSONS, packOf } from '../unit/support/packs.ts';
import { median, report } from './support/measure.ts';
import { exerciseOf } from '../../src/steps/exercise.ts';

const LEARNERS = Number(process.env.APRINDE_BENCH_LEARNERS ?? 30);
const PEAK_MEMORY = write(
  'peak.cjs',
  "process.on('exit', () => console.error(process.resourceUsage().maxRSS));",
);

/** Marks a folder with the built command: its Workers, its start and its peak memory all count. */
async function mark(rounds, pack, files) {
  const args = ['--require', `./${PEAK_MEMORY}`, BIN, 'class', pack, files, '--json'];
  const { ms, result } = await median(rounds, () =>
    promisify(execFile)(process.execPath, args, { cwd: folder, maxBuffer: 2 ** 28 }),
  );
  const cells = JSON.parse(result.stdout).learners.flatMap(({ steps }) => steps);
  const count = (state) => cells.filter((cell) => cell.state === state).length;
  expect(count('unchecked')).toBe(0);
  const megabytes = Math.round(Number(result.stderr.trim().split('\n').at(-1)) / 1024);
  return { seconds: ms / 1000, megabytes, passed: count('passed'), failing: count('failing') };
}

/** A real file is mostly earlier versions. */
function withHistory(text, versions) {
  const file = JSON.parse(text);
  file.versions = file.works.flatMap(({ id: workId, content, createdAt: at }) =>
    Array.from({ length: versions }, (_, index) => ({ id: `v${index}`, workId, at, reason: 'run', content })),
  );
  return JSON.stringify(file);
}

/** No two learners have the same program or design, so that the cache saves nothing on them. */
function ownCopy({ source, design, answer }, learner) {
  if (source) return { source: `// Learner ${learner}\n${source}` };
  return {
    source,
    answer,
    design: design && {
      ...design,
      actions: [...design.actions, { does: `idea ${learner}`, when: 'later' }],
      keys: [...design.keys, { key: 'z', does: `idea ${learner}` }],
      main: [...design.main, `idea ${learner}`],
    },
  };
}

test('marking a class’s X și 0', async () => {
  const pack = packOf(await readPackFolder(`${LESSONS}x-si-0`));
  const wholeGame = pack.steps.findIndex(({ id }) => id === 'joc-complet');
  const random = seededRandom(1);
  const between = (least, most) => least + Math.floor(random() * (most - least + 1));
  const pick = (list) => list[between(0, list.length - 1)];
  let reached = 0;
  for (let learner = 0; learner < LEARNERS; learner++) {
    // Of five learners, one stops early, three at the whole game, and one goes on.
    const last =
      [wholeGame, between(wholeGame + 1, pack.steps.length - 1), between(3, wholeGame - 1)][learner % 5] ??
      wholeGame;
    if (last >= wholeGame) reached++;
    const answers = pack.steps.slice(0, last + 1).map((step, index) => {
      const { solution, alternatives, mistakes } = exerciseOf(pack, step, LOCALES[learner % 3]);
      if (step.kind === 'predict') return [step.id, { source: '', answer: String(between(1, 9)) }];
      const right = [solution, ...alternatives.map(({ answer }) => answer)];
      const isWrong = random() < (index === last ? 0.4 : 0.08);
      const slips =
        isWrong && step.kind === 'code' && random() < 0.5
          ? mutantsOf(solution.source)
          : mistakes.map(({ answer }) => answer);
      return [step.id, ownCopy((isWrong && pick(slips)) || pick(right), learner)];
    });
    write(
      `noughts/${learner}.aprinde`,
      withHistory(workFile(`Learner ${learner}`, Object.fromEntries(answers), { pack: pack.id }), 10),
    );
  }
  const { seconds, megabytes, passed, failing } = await mark(1, pack.id, 'noughts');
  report('Marking x-si-0 (goal: 180 s for 30 learners)', {
    cores: availableParallelism(),
    learners: LEARNERS,
    'of whom reached joc-complet': reached,
    'answers passed': passed,
    'answers failing': failing,
    'time, s': seconds,
    'peak memory, MB': megabytes,
  });
});

test('marking ten times the learners on a light pack', async () => {
  for (const [path, text] of Object.entries(LIGHT_PACK)) write(`light/${path}`, text);
  const figures = [];
  for (const size of [LEARNERS, 10 * LEARNERS]) {
    for (let learner = 0; learner < size; learner++) {
      const point = `// Learner ${learner}\n${'// A note to myself.\n'.repeat(200)}${learner % 4 ? RIGHT : SWAPPED}`;
      const answers = { point, guess: { source: '', answer: String(40 + (learner % 3)) } };
      write(`light-${size}/${learner}.aprinde`, withHistory(workFile(`Learner ${learner}`, answers), 50));
    }
    const figure = await mark(3, 'light', `light-${size}`);
    expect(figure.passed + figure.failing).toBe(2 * size);
    figures.push(figure);
  }
  const [few, many] = figures;
  report('Marking a light pack, 230 kB a file (goal: at most 10 times the time, and flat memory)', {
    [`${LEARNERS} learners, s`]: few.seconds,
    [`${10 * LEARNERS} learners, s`]: many.seconds,
    'times as long': many.seconds / few.seconds,
    [`${LEARNERS} learners, peak MB`]: few.megabytes,
    [`${10 * LEARNERS} learners, peak MB`]: many.megabytes,
  });
});
