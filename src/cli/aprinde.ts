#!/usr/bin/env node
import { inspect } from 'node:util';
import { cliText, packCommandText } from './words/cli.ts';
import { isLocale, pickLocale, type Locale } from '../platform/i18n/locale.ts';
import { say, translate } from '../platform/i18n/message.ts';
import { refusal, UserError } from '../platform/i18n/user-error.ts';
import { COMMON_OPTIONS, EXIT, readArguments, type Command, type ExitStatus } from './command.ts';
import { check } from './commands/check.ts';
import { markClass } from './commands/class.ts';
import { grade } from './commands/grade.ts';
import { newPack } from './commands/new.ts';
import { pack } from './commands/pack.ts';
import { run } from './commands/run.ts';
import { serve } from './commands/serve.ts';
import { commandHelp, generalHelp, usageOf } from './help.ts';
import { describeIssue, issueAsJson, UnsoundPack } from './packs.ts';
import { print, printError, printJson } from './terminal.ts';

const COMMANDS: Record<string, Command> = { serve, run, grade, check, new: newPack, pack, class: markClass };

/** Read ahead of the other options, so that a refusal of those is in the right language. */
function localeOf(args: string[]): Locale {
  const asked = /(?:^|\0)--lang[=\0](\w+)/.exec(args.join('\0'))?.[1];
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return pickLocale([asked, LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale]);
}

async function main(args: string[], locale: Locale): Promise<ExitStatus> {
  const at = args.findIndex((word, index) => !word.startsWith('-') && args[index - 1] !== '--lang');
  const name = args[at] ?? '';
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (name && !command) {
    throw refusal(cliText.unknownCommand, { command: name, commands: Object.keys(COMMANDS).join(', ') });
  }
  const rest = args.filter((_, index) => index !== at);
  const { options, operands } = readArguments(rest, { ...command?.options, ...COMMON_OPTIONS });
  if (options.lang !== undefined && !isLocale(options.lang)) {
    throw refusal(cliText.wrongLanguage, { value: options.lang });
  }
  if (options.help !== undefined) {
    print(command ? commandHelp(locale, name, command) : generalHelp(locale, COMMANDS));
    return EXIT.success;
  }
  if (!command) {
    printError(generalHelp(locale, COMMANDS));
    return EXIT.wrongCall;
  }
  const takesMore = command.operands.at(-1)?.endsWith('...');
  if (
    operands.length < command.operands.length ||
    (operands.length > command.operands.length && !takesMore)
  ) {
    throw refusal(cliText.wrongArguments, { usage: usageOf(name, command) });
  }
  return command.run({ locale, options, operands });
}

// A reader such as `head` may close the pipe early, which is no fault of the run.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

const args = process.argv.slice(2);
const locale = localeOf(args);
process.exitCode = await main(args, locale).catch((error: unknown) => {
  if (error instanceof UnsoundPack) {
    const { issues } = error;
    const total = translate(locale, packCommandText.unsound, { count: issues.length });
    if (args.includes('--json'))
      printJson({ passed: false, problems: issues.map((issue) => issueAsJson(locale, issue)) });
    else printError([...issues.map((issue) => describeIssue(locale, issue)), total].join('\n'));
    return EXIT.fault;
  }
  const isRefusal = error instanceof UserError;
  const message = isRefusal ? say(locale, error.phrase) : translate(locale, cliText.ourFault);
  printError(isRefusal ? message : `${message}\n${inspect(error)}`);
  if (args.includes('--json')) printJson({ error: message });
  return isRefusal ? EXIT.wrongCall : EXIT.ourFault;
});
