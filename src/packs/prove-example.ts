import type { Sandbox } from '../../sandbox/sandbox.ts';
import { phrase } from '../platform/i18n/message.ts';
import { proofText } from './words/packs.ts';
import { compile } from '../language/compile.ts';
import type { Problem } from '../language/problem.ts';
import { parsePseudo } from '../language/pseudo/parse.ts';
import type { Source } from '../language/source.ts';
import type { PackIssue } from './pack.ts';
import { problemsOf } from './judging/run-problems.ts';
import type { Example } from './examples.ts';

/** Runs an example among its step's supporting files. */
export async function proveExample(
  sandbox: Sandbox,
  { info, code, line, file, field, locale }: Example,
  { support, map }: Omit<Source, 'text'>,
): Promise<PackIssue | undefined> {
  const [problem] = await problemsOfBlock(sandbox, info, code, { support, map });
  return (
    problem && {
      file,
      field,
      language: locale,
      line: field ? 1 : line + problem.line,
      what: phrase(proofText.codeInText, { problem: problem.what }),
    }
  );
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
