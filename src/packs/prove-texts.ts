import type { Sandbox } from '../../sandbox/sandbox.ts';
import { phrase } from '../platform/i18n/message.ts';
import { proofText } from './words/packs.ts';
import { compile } from '../language/compile.ts';
import type { Problem } from '../language/problem.ts';
import { parsePseudo } from '../language/pseudo/parse.ts';
import type { Source } from '../language/source.ts';
import { textIn, type Pack, type PackIssue, type Step } from './pack.ts';
import { codeBlocksOf } from './markdown.ts';
import type { StepKinds } from './step-kind.ts';
import { buildExercise } from './exercise.ts';
import { problemsOf } from './judging/run-problems.ts';

/** Runs the examples in a step's texts and hints. */
export async function proveTexts(
  kinds: StepKinds,
  sandbox: Sandbox,
  pack: Pack,
  step: Step,
): Promise<PackIssue[]> {
  const issues: PackIssue[] = [];
  for (const locale of pack.languages) {
    const { support, map } = buildExercise(kinds, pack, step, locale).surroundings;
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
