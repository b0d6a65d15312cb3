import { parseKeyScript } from '../../sandbox/key-script.ts';
import { ScriptedDriver } from '../../sandbox/scripted-driver.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import type { Locale } from '../platform/i18n/locale.ts';
import { phrase, type Phrase } from '../platform/i18n/message.ts';
import { proofText } from './words/packs.ts';
import { compile } from '../language/compile.ts';
import type { Problem } from '../language/problem.ts';
import { parsePseudo } from '../language/pseudo/parse.ts';
import { problemsOfRun } from '../language/run-problems.ts';
import type { Source } from '../language/source.ts';
import type { Content } from '../platform/storage/work.ts';
import { rightPrediction } from '../steps/predict/judge.ts';
import { codeBlocksOf } from './markdown.ts';
import { exerciseOf, sourceOf } from './exercise.ts';
import { grade } from './grade.ts';
import { textIn, type Pack, type PackIssue, type Step } from './pack.ts';
import type { Verdict } from './verdict.ts';

async function problemsOf(sandbox: Sandbox, source: Source, keys = ''): Promise<readonly Problem[]> {
  const compilation = compile(source);
  if (!compilation.compiled) return compilation.problems;
  const driver = new ScriptedDriver(parseKeyScript(keys).inputs, 10_000);
  return problemsOfRun(
    await sandbox.play(compilation.compiled.program, driver, { seed: 1 }),
    compilation.compiled,
  );
}

function reasonOf({ failure }: Verdict): Phrase {
  const what = failure?.what ?? phrase(proofText.passes);
  return failure?.replay?.keys ? phrase(proofText.afterKeys, { keys: failure.replay.keys, what }) : what;
}

/** Tries one step as its learners will, and lists what is wrong with it. */
export async function proveStep(
  sandbox: Sandbox,
  { pack, stepId }: { pack: Pack; stepId: string },
): Promise<PackIssue[]> {
  const step = pack.steps.find(({ id }) => id === stepId) as Step;
  const exercise = exerciseOf(pack, step, pack.languages[0] as Locale);
  const issues: PackIssue[] = [];
  const note = (file: string | undefined, what: Phrase, line = 1): void =>
    void issues.push({ file: file ?? `${stepId}/step.yaml`, line, what });
  const judge = (answer: Content): Promise<Verdict> => grade(sandbox, { exercise, answer });
  const noteProblems = async (file: string | undefined, answer: Content, keys = ''): Promise<void> => {
    const [problem] = await problemsOf(sandbox, sourceOf(exercise, answer), keys);
    if (problem) note(file, problem.what, problem.file ? 1 : problem.line);
  };

  if (step.kind === 'predict') {
    const right = await rightPrediction({ sandbox, exercise, report: () => undefined, shrinks: false });
    if (typeof right !== 'string') note(step.solution, right.what);
  } else {
    for (const { file, answer } of [
      { file: step.solution, answer: exercise.solution },
      ...exercise.alternatives,
    ]) {
      const verdict = await judge(answer);
      if (!verdict.passed)
        note(
          file,
          phrase(proofText.rightAnswerFails, { check: verdict.checksPassed + 1, reason: reasonOf(verdict) }),
        );
      else if (step.kind === 'code' || step.kind === 'map')
        await noteProblems(step.program ?? file, answer, step.goal || '');
    }
    const start = await judge(exercise.starter);
    if (start.passed) note(step.starter, phrase(proofText.starterPasses));
    else if (start.failure?.mistake !== undefined)
      note(step.starter, phrase(proofText.starterIsMistake, { number: start.failure.mistake + 1 }));
  }
  for (const text of step.kind === 'code' ? exercise.translations : []) {
    if (!compile({ ...exercise.surroundings, text }).compiled)
      await noteProblems(step.solution, { source: text });
  }
  for (const [index, { file, answer }] of exercise.mistakes.entries()) {
    const verdict = await judge(answer);
    const got = verdict.failure?.mistake;
    if (verdict.passed) note(file, phrase(proofText.mistakePasses, { number: index + 1 }));
    else if (got === undefined)
      note(file, phrase(proofText.mistakeUnrecognised, { number: index + 1, reason: reasonOf(verdict) }));
    else if (got !== index)
      note(file, phrase(proofText.mistakesAlike, { number: index + 1, other: got + 1 }));
  }
  return [...issues, ...(await proveTexts(sandbox, pack, step))];
}

async function proveTexts(sandbox: Sandbox, pack: Pack, step: Step): Promise<PackIssue[]> {
  const issues: PackIssue[] = [];
  for (const locale of pack.languages) {
    const { support, map } = exerciseOf(pack, step, locale).surroundings;
    const texts = [
      { file: `${step.id}/text.${locale}.md`, markdown: textIn(step.text, locale), field: undefined },
      ...step.hints.map((hint, index) => ({
        file: `${step.id}/step.yaml`,
        markdown: textIn(hint, locale),
        field: `hints[${index + 1}].${locale}`,
      })),
    ];
    for (const { file, markdown, field } of texts) {
      for (const { info, code, line } of codeBlocksOf(markdown)) {
        const [problem] = await problemsOfBlock(sandbox, info, code, { support, map });
        if (problem)
          issues.push({
            file,
            field,
            line: field ? 1 : line + problem.line,
            what: phrase(proofText.codeInText, { problem: problem.what }),
          });
      }
    }
  }
  return issues;
}

async function problemsOfBlock(
  sandbox: Sandbox,
  info: string,
  code: string,
  around: Omit<Source, 'text'>,
): Promise<readonly Problem[]> {
  if (info === 'js') return problemsOf(sandbox, { ...around, text: code });
  if (info === 'pseudo') return problemsOf(sandbox, { ...around, text: code, language: 'pseudo' });
  if (info === 'pseudo part') {
    const parsed = parsePseudo(code);
    return parsed.ast ? [] : [parsed.problem];
  }
  // A part may hold `return` or `break`.
  const compilation =
    info === 'js part' ? compile({ text: `function part() { for (;;) {${code}\n} }` }) : undefined;
  return compilation && !compilation.compiled ? compilation.problems : [];
}
