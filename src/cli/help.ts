import { cliText } from './words/cli.ts';
import type { Locale } from '../platform/i18n/locale.ts';
import { translate } from '../platform/i18n/message.ts';
import { COMMON_OPTIONS, type Command } from './command.ts';

export function usageOf(name: string, { operands }: Command): string {
  return ['aprinde', name, ...operands].join(' ');
}

function table(rows: [string, string][]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}

export function generalHelp(locale: Locale, commands: Record<string, Command>): string {
  const rows = Object.entries(commands).map(([name, command]): [string, string] => [
    usageOf(name, command),
    command.summary[locale],
  ]);
  return [
    cliText.about[locale],
    `${cliText.commands[locale]}\n${table(rows)}`,
    `${translate(locale, cliText.moreHelp, { command: 'run' })}\n${cliText.exitStatus[locale]}`,
  ].join('\n\n');
}

export function commandHelp(locale: Locale, name: string, command: Command): string {
  const rows = Object.entries({ ...command.options, ...COMMON_OPTIONS }).map(
    ([option, { value, help }]): [string, string] => [`--${option} ${value ?? ''}`, help[locale]],
  );
  return [
    `${cliText.usage[locale]} ${usageOf(name, command)}`,
    `${command.summary[locale]}.`,
    `${cliText.options[locale]}\n${table(rows)}`,
  ].join('\n\n');
}
