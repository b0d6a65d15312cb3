import { parseArgs } from 'node:util';
import { cliText } from './words/cli.ts';
import type { Locale } from '../platform/i18n/locale.ts';
import type { Message } from '../platform/i18n/message.ts';
import { refusal } from '../platform/i18n/user-error.ts';

export const EXIT = { success: 0, fault: 1, wrongCall: 2, ourFault: 3, unchecked: 3 } as const;
export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

export interface Option {
  /** How the help names the value. An option without one is a switch. */
  readonly value?: string;
  readonly help: Message;
}

export interface Invocation {
  readonly locale: Locale;
  readonly operands: readonly string[];
  /** A switch that was given has the value `''`. */
  readonly options: Readonly<Record<string, string | undefined>>;
}

export interface Command {
  readonly summary: Message;
  /** As the help shows them. The last may end in `...`, and then takes one or more. */
  readonly operands: readonly string[];
  readonly options: Readonly<Record<string, Option>>;
  /** A `UserError` from here is a wrong call or an unreadable file. */
  run(call: Invocation): Promise<ExitStatus>;
}

export const JSON_OPTION = { json: { help: cliText.jsonOption } };

export const COMMON_OPTIONS: Record<string, Option> = {
  lang: { value: 'ro|en|fr', help: cliText.langOption },
  help: { help: cliText.helpOption },
};

/** Node's strict mode would refuse in English, so the tokens are judged here. */
export function readArguments(args: string[], known: Record<string, Option>): Omit<Invocation, 'locale'> {
  const types = Object.entries(known).map(([name, { value }]) => [
    name,
    { type: value ? 'string' : 'boolean' },
  ]);
  const { tokens, positionals } = parseArgs({
    args: args.map((word) => (word === '-h' ? '--help' : word)),
    options: Object.fromEntries(types) as Record<string, { type: 'string' | 'boolean' }>,
    strict: false,
    tokens: true,
  });
  const options: Record<string, string> = {};
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const option = token.rawName;
    if (!Object.hasOwn(known, token.name)) throw refusal(cliText.unknownOption, { option });
    const takesValue = known[token.name]?.value !== undefined;
    const swallowedOption = !token.inlineValue && /^--[a-z]/.test(token.value ?? '');
    if (takesValue && (token.value === undefined || swallowedOption))
      throw refusal(cliText.missingValue, { option });
    if (!takesValue && token.value !== undefined) throw refusal(cliText.needlessValue, { option });
    options[token.name] = token.value ?? '';
  }
  return { options, operands: positionals };
}

export function wholeNumberOption(
  call: Invocation,
  name: string,
  range: { min: number; max: number; fallback: number },
): number {
  const value = call.options[name];
  if (value === undefined) return range.fallback;
  const number = /^-?\d+$/.test(value) ? Number(value) : NaN;
  if (number >= range.min && number <= range.max) return number;
  throw refusal(cliText.wrongNumber, {
    option: `--${name}`,
    min: String(range.min),
    max: String(range.max),
    value,
  });
}
