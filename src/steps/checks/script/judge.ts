import { isRowOfSigns } from '../../../../sandbox/colours.ts';
import { LIMITS } from '../../../../sandbox/limits.ts';
import { checkText } from '../../../packs/words/checks.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import type { Content } from '../../../platform/storage/work.ts';
import { phraseOf } from '../../../packs/pack.ts';
import type { Failure } from '../../../packs/verdict.ts';
import { examine, type ScriptFailure } from '../../../packs/judging/examine.ts';
import { packFault } from '../../../packs/judging/pack-fault.ts';
import { prepare, type CheckFailure, type Judging } from '../../../packs/judging/judge.ts';
import type { ScriptCheck } from './check.ts';

function rowsIn(value: unknown): string[] | undefined {
  if (!Array.isArray(value) || value.length === 0 || value.length > LIMITS.screenSide) return undefined;
  const rows = value.map(String);
  const width = Math.min(rows[0]?.length ?? 0, LIMITS.screenSide);
  return rows.every((row) => row.length === width && isRowOfSigns(row)) ? rows : undefined;
}

function explainScriptFailure({ messages, file }: ScriptCheck, scriptFailure: ScriptFailure): Failure {
  const name = String(scriptFailure.name).slice(0, 100);
  const message = Object.hasOwn(messages, name) ? messages[name] : undefined;
  if (message === undefined)
    return packFault({ code: 'unknown-message', what: phrase(checkText.unknownMessage, { name }) }, file);
  const values = Object.entries(Object(scriptFailure.values) as object).map(
    ([key, value]): [string, string | number] => [
      key,
      typeof value === 'number' ? value : String(value).slice(0, LIMITS.captionLength),
    ],
  );
  return {
    code: `script/${name}`,
    what: phraseOf(message, Object.fromEntries(values)),
    expected: rowsIn(scriptFailure.expected),
    actual: rowsIn(scriptFailure.actual),
    ...(scriptFailure.isMap === true && { isMap: true }),
  };
}

export async function judge(
  check: ScriptCheck,
  answer: Content,
  judging: Judging,
): Promise<CheckFailure | undefined> {
  const { exercise, sandbox, report } = judging;
  const prepared = prepare(exercise, answer.source);
  if (!prepared.compiled) return prepared.failure;
  const script = [...check.include, check.file].map((file) => ({ file, text: `${exercise.scripts[file]};` }));
  // Under a design's classes stands a trial of them, whose questions say nothing against the design.
  const answersMain = exercise.surroundings.language === 'pseudo';
  const options = { players: check.players, isAlongside: check.alongside, answersMain };
  for (let number = 1; number <= check.cases; number++) {
    report((number - 1) / check.cases);
    const { scriptFailure, failure, keys } = await examine(
      sandbox,
      prepared.compiled,
      script,
      number,
      options,
    );
    const found = scriptFailure ? explainScriptFailure(check, scriptFailure) : failure;
    if (!found) continue;
    return {
      ...found,
      ...(keys && { replay: { keys, seed: number, players: check.players } }),
      async isSharedBy(other) {
        const { compiled } = prepare(exercise, other.source);
        const theirs = compiled && (await examine(sandbox, compiled, script, number, options));
        const signature = (given?: ScriptFailure, error?: Failure): string =>
          JSON.stringify(given ?? [error?.code, error?.place]);
        return (
          !!theirs && signature(theirs.scriptFailure, theirs.failure) === signature(scriptFailure, failure)
        );
      },
    };
  }
  return undefined;
}
