import { compile, type Compiled, type Extension } from '../../language/compile.ts';
import type { Problem } from '../../language/problem.ts';
import type { Source } from '../../language/source.ts';
import { UserError } from '../../platform/i18n/user-error.ts';

export class CompileError extends UserError {
  constructor(readonly problem: Problem) {
    super(problem.what);
  }
}

export function compileOrThrow(source: Source, extension: Extension): Compiled {
  const compilation = compile(source, extension);
  if (!compilation.compiled) throw new CompileError(compilation.problems[0] as Problem);
  return compilation.compiled;
}
