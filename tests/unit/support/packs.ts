import { fileURLToPath } from 'node:url';
import { stringify } from 'yaml';
import { say } from '../../../src/platform/i18n/message.ts';
import { failureMessage } from '../../../src/packs/failure-text.ts';
import { readPackFolder } from '../../../src/server/pack-folder.ts';
import { sandbox } from './run.ts';
import { exerciseOf } from '../../../src/steps/exercise.ts';
import { grade } from '../../../src/steps/grading.ts';
import { readPack } from '../../../src/steps/read-pack.ts';

export const LESSONS = fileURLToPath(new URL('../../../lessons/', import.meta.url));

export function issueLines(issues) {
  return issues.map(({ file, line, field, what }) => `${file}:${line} ${field ?? '-'}: ${say('en', what)}`);
}

export function packOf(files) {
  const { pack, issues } = readPack(files);
  if (!pack) throw new Error(issueLines(issues).join('\n'));
  return pack;
}

/** Reading a pack takes longer than most tests, so a process does it once. Each caller gets a copy. */
function oncePerPack(read) {
  const known = new Map();
  return async (id) => {
    if (!known.has(id)) known.set(id, read(id));
    return structuredClone(await known.get(id));
  };
}

export const shippedFiles = oncePerPack((id) => readPackFolder(LESSONS + id));
export const shippedPack = oncePerPack(async (id) => packOf(await shippedFiles(id)));

export async function shippedExercise(packId, stepId, locale = 'en') {
  const pack = await shippedPack(packId);
  return exerciseOf(
    pack,
    pack.steps.find(({ id }) => id === stepId),
    locale,
  );
}

/** The files of a pack with one step, `one`. */
export function onePack(step, files = {}) {
  const checks = step.checks?.map((check) => ({ title: 'A check', ...check }));
  const own = { 'text.en.md': 'Do it.', 'starter.js': '', 'solution.js': '', ...files };
  return {
    'pack.yaml': 'format: 1\nid: mine\nlanguages: [en]\ntitle: Mine\nsteps: [one]\n',
    'one/step.yaml': stringify({ title: 'One', ...step, checks }),
    ...Object.fromEntries(Object.entries(own).map(([name, text]) => [`one/${name}`, text])),
  };
}

export function oneExercise(step, files = {}) {
  const pack = packOf(onePack(step, files));
  return exerciseOf(pack, pack.steps[0], 'en');
}

/** Grades a program, or any other answer. The failure's fields come with its message in English. */
export async function judge(exercise, answer) {
  const { passed, failure } = await grade(sandbox, {
    exercise,
    answer: typeof answer === 'string' ? { source: answer } : answer,
  });
  return { passed, ...failure, message: failure && failureMessage('en', failure) };
}
