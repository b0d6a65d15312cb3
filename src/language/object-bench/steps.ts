import type { Expression, Statement } from '../pseudo/ast.ts';
import { parsePseudo } from '../pseudo/parse.ts';
import type { Problem } from '../problem.ts';

export const BENCH_LIMITS = { steps: 100, stepLength: 500, answers: 200, printedLines: 20, waitMs: 60_000 };

/** A choice, with its rank from 1, or a typed line. The text lets an answer follow its choice when the code changes. */
export interface BenchAnswer {
  readonly text: string;
  readonly rank?: number;
}

/** One line of pseudo-code, and what was answered to its questions. */
export interface BenchStep {
  readonly code: string;
  readonly answers?: readonly BenchAnswer[];
}

export interface BenchRecording {
  readonly seed: number;
  readonly steps: readonly BenchStep[];
}

export interface ReadStep {
  /** Without any comment. */
  readonly code: string;
  /** The same as a line of a program, where a value that is no call cannot stand alone. */
  readonly line: string;
  readonly statement: Statement;
  readonly value: Expression;
  /** The name that it gives to its value. */
  readonly name?: string;
}

const UNUSED = '_ = ';

function readValue(line: string): ReadStep | undefined {
  const [statement, ...others] = parsePseudo(UNUSED + line).ast?.items ?? [];
  if (statement?.kind !== 'assignment' || others.length > 0) return undefined;
  const { start, end, values } = statement;
  const [value] = values;
  if (!value || values.length > 1) return undefined;
  const code = (UNUSED + line).slice(UNUSED.length, end).trim();
  return { code, line: UNUSED + code, statement: { kind: 'expression', value, start, end }, value };
}

/** Nothing for a line that parses, and is not one assignment or one expression. */
export function readStep(line: string): ReadStep | Problem | undefined {
  if (/[\n\r]/.test(line)) return undefined;
  const parsed = parsePseudo(line);
  if (!parsed.ast) return readValue(line) ?? parsed.problem;
  const [statement, ...others] = parsed.ast.items;
  if (!statement || others.length > 0) return undefined;
  const code = line.slice(statement.start, statement.end);
  if (statement.kind === 'expression') return { code, line: code, statement, value: statement.value };
  if (statement.kind !== 'assignment' || statement.targets.length > 1) return undefined;
  const [[target], [value]] = [statement.targets, statement.values];
  return (
    value && { code, line: code, statement, value, name: target?.kind === 'name' ? target.name : undefined }
  );
}

export function stepOf(line: string): ReadStep | undefined {
  const read = readStep(line);
  return read && 'statement' in read ? read : undefined;
}
