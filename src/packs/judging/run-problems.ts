import type { Sandbox } from '../../../sandbox/sandbox.ts';
import type { Source } from '../../language/source.ts';
import type { Problem } from '../../language/problem.ts';
import { ScriptedDriver } from '../../../sandbox/scripted-driver.ts';
import { parseKeyScript } from '../../../sandbox/key-script.ts';
import { problemsOfRun } from '../../language/run-problems.ts';
import { compileOnce } from './compile-once.ts';

export async function problemsOf(sandbox: Sandbox, source: Source, keys = ''): Promise<readonly Problem[]> {
  const compilation = compileOnce(source);
  if (!compilation.compiled) return compilation.problems;
  const driver = new ScriptedDriver(parseKeyScript(keys).inputs, 10_000);
  return problemsOfRun(
    await sandbox.play(compilation.compiled.program, driver, { seed: 1 }),
    compilation.compiled,
  );
}
