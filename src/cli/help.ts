import { cliText } from './words/cli.ts';
import type { Locale } from '../platform/i18n/locale.ts';
import { translate } from '../platform/i18n/message.ts';
import { COMMON_OPTIONS, type Command } from './command.ts';

export function usageOf(name: string, { operands }: Command): string {
  return ['aprinde', name, ...operands].join(' ');
}

function table(rows: { term: string; meaning: string }[]): string {
  const width = Math.max(...rows.map(({ term }) => term.length));
  return rows.map(({ term, meaning }) => `  ${term.padEnd(width)}  ${meaning}`).join('\n');
}

export function generalHelp(locale: Locale, commands: Record<string, Command>): string {
  const rows = Object.entries(commands).map(([name, command]) => ({
    term: usageOf(name, command),
    meaning: command.summary[locale],
  }));
  return [
    cliText.about[locale],
    `${cliText.commands[locale]}\n${table(rows)}`,
    `${translate(locale, cliText.moreHelp, { command: 'run' })}\n${cliText.exitStatus[locale]}`,
  ].join('\n\n');
}

export function commandHelp(locale: Locale, name: string, command: Command): string {
  const rows = Object.entries({ ...command.options, ...COMMON_OPTIONS }).map(([option, { value, help }]) => ({
    term: `--${option} ${value ?? ''}`,
    meaning: help[locale],
  }));
  return [
    `${cliText.usage[locale]} ${usageOf(name, command)}`,
    `${command.summary[locale]}.`,
    `${cliText.options[locale]}\n${table(rows)}`,
  ].join('\n\n');
}
