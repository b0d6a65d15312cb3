import { LIMITS } from '../../../../sandbox/limits.ts';
import { checkText } from '../../../packs/words/checks.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import type { Content } from '../../../platform/storage/work.ts';
import { phraseOf } from '../../../packs/pack.ts';
import type { Failure } from '../../../packs/verdict.ts';
import { examine, type Complaint } from '../../../packs/judging/examine.ts';
import { packFault, prepare, type Finding, type Judging } from '../../../packs/judging/judge.ts';
import type { ScriptCheck } from './check.ts';

function rowsIn(value: unknown): string[] | undefined {
  if (!Array.isArray(value) || value.length === 0 || value.length > LIMITS.screenSide) return undefined;
  const rows = value.map(String);
  const width = Math.min(rows[0]?.length ?? 0, LIMITS.screenSide);
  return rows.every((row) => row.length === width && /^[.#RVA+GT?]+$/.test(row)) ? rows : undefined;
}

function failureOfComplaint({ messages }: ScriptCheck, complaint: Complaint): Failure {
  const name = String(complaint.name).slice(0, 100);
  const message = Object.hasOwn(messages, name) ? messages[name] : undefined;
  if (message === undefined) return packFault({ what: phrase(checkText.unknownMessage, { name }) });
  const values = Object.entries(Object(complaint.values) as object).map(
    ([key, value]): [string, string | number] => [
      key,
      typeof value === 'number' ? value : String(value).slice(0, LIMITS.captionLength),
    ],
  );
  return {
    what: phraseOf(message, Object.fromEntries(values)),
    expected: rowsIn(complaint.expected),
    actual: rowsIn(complaint.actual),
    ...(complaint.isMap === true && { isMap: true }),
  };
}

export async function judge(
  check: ScriptCheck,
  answer: Content,
  judging: Judging,
): Promise<Finding | undefined> {
  const { exercise, sandbox, report } = judging;
  const prepared = prepare(exercise, answer.source);
  if (!prepared.compiled) return prepared.failure;
  const script = [...check.include, check.file].map((path) => exercise.scripts[path]).join(';\n');
  for (let number = 1; number <= check.cases; number++) {
    report((number - 1) / check.cases);
    const { complaint, failure, keys } = await examine(
      sandbox,
      prepared.compiled,
      script,
      number,
      check.players,
    );
    const found = complaint ? failureOfComplaint(check, complaint) : failure;
    if (!found) continue;
    return {
      ...found,
      ...(keys && { replay: { keys, seed: number, players: check.players } }),
      async isSharedBy(other) {
        const { compiled } = prepare(exercise, other.source);
        const theirs = compiled && (await examine(sandbox, compiled, script, number, check.players));
        const essence = (given?: Complaint, error?: Failure): string =>
          JSON.stringify(given ?? (error?.problem ?? error)?.what);
        return !!theirs && essence(theirs.complaint, theirs.failure) === essence(complaint, failure);
      },
    };
  }
  return undefined;
}
