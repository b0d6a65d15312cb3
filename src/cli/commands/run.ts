import { wantsLine, type Question } from '../../../sandbox/driver.ts';
import { KeyScriptError, parseKeyScript } from '../../../sandbox/key-script.ts';
import { NAMED_KEYS } from '../../../sandbox/keys.ts';
import { LIMITS } from '../../../sandbox/limits.ts';
import { playersIn, type Input, type Player, type Reply } from '../../../sandbox/recording.ts';
import { cardsAsText } from '../cards-as-text.ts';
import { runText } from '../words/cli.ts';
import { outputText } from '../../language/words/output.ts';
import type { Locale } from '../../platform/i18n/locale.ts';
import { mapFileText } from '../../maps/words/map-files.ts';
import { translate } from '../../platform/i18n/message.ts';
import { refusal } from '../../platform/i18n/user-error.ts';
import { reportOfNoRun, type RunReport, type RunRequest } from '../../runs/run-report.ts';
import { ifStuck, STUCK_PROBLEM } from '../../packs/stuck.ts';
import { EXIT, JSON_OPTION, wholeNumberOption, type Invocation, type Command } from '../command.ts';
import { withJobs, type CommandRunner } from '../jobs.ts';
import { readMapFile, readSource } from '../source.ts';
import { describeProblem, print, printError, printJson, problemAsJson } from '../terminal.ts';
import { TypedLines } from '../typed-lines.ts';

export const run: Command = {
  summary: runText.summary,
  operands: ['FILE|PACK/STEP'],
  options: {
    keys: { value: 'TEXT', help: runText.keysOption },
    answers: { value: '2,1,3', help: runText.answersOption },
    seed: { value: 'N', help: runText.seedOption },
    players: { value: '1|2', help: runText.playersOption },
    until: { value: 'MS', help: runText.untilOption },
    map: { value: 'FILE', help: mapFileText.option },
    ...JSON_OPTION,
  },

  async run(call) {
    const [path = ''] = call.operands;
    const { locale, options } = call;
    const seed = wholeNumberOption(call, 'seed', { min: 0, max: 2 ** 32 - 1, fallback: 1 });
    const until = wholeNumberOption(call, 'until', { min: 0, max: LIMITS.clockMs, fallback: 10_000 });
    const answersAtRandom = options.answers === 'random';
    const inputs = [...keysOf(call), ...(answersAtRandom ? [] : answersOf(call))];
    const players = wholeNumberOption(call, 'players', {
      min: 1,
      max: 2,
      fallback: playersIn(inputs),
    }) as Player;
    const source = await readSource(path, locale);
    const request = {
      source: options.map === undefined ? source : { ...source, map: await readMapFile(options.map) },
      recording: { seed, players, inputs },
      until,
      answersAtRandom,
    };
    const asJson = options.json !== undefined;
    const isTerminal = !asJson && process.stdin.isTTY && process.stdout.isTTY;

    let printed = 0;
    const printConsole = (report: RunReport): void => {
      const lines = consoleOf(locale, report);
      if (lines.length > printed) print(lines.slice(printed).join('\n'));
      printed = lines.length;
    };
    const typed = new TypedLines();
    const report = await withJobs(async (jobs) => {
      for (;;) {
        const report = await play(jobs, request);
        const { question } = report;
        if (!question || !(wantsLine(question) || (isTerminal && !answersAtRandom))) return report;
        if (isTerminal) printConsole(report);
        if (isTerminal && isDrawnOn(report)) printScreen(report);
        const replies = await (wantsLine(question)
          ? askLines(question, typed, isTerminal)
          : askChoice(locale, question, typed));
        if (replies.length === 0) return report;
        for (const reply of replies) inputs.push({ ...reply, at: 0 });
      }
    }).finally(() => typed.close());

    if (asJson) {
      const { screen, caption, cards, output, listening, hidden, question } = report;
      const problems = report.problems.map((problem) => problemAsJson(locale, problem));
      printJson({
        screen,
        caption,
        output,
        listening,
        problems,
        cards,
        sounds: report.sounds,
        hiddenLines: hidden?.count,
        question,
      });
    } else {
      printConsole(report);
      printScreen(report);
      for (const problem of report.problems) printError(describeProblem(locale, path, problem));
      const { question } = report;
      if (question) {
        const why = wantsLine(question) ? runText.noMoreLines : runText.unanswered;
        printError(translate(locale, why, { question: question.text }));
      }
    }
    return report.problems.some(({ severity }) => severity === 'error') ? EXIT.fault : EXIT.success;
  },
};

async function play(jobs: CommandRunner, request: RunRequest): Promise<RunReport> {
  const report = await jobs.run('run', request).catch(ifStuck(reportOfNoRun([STUCK_PROBLEM])));
  const unused = request.recording.inputs.filter((input) => input.kind === 'answer')[report.answersTaken];
  if (report.question && !wantsLine(report.question) && unused) {
    const { text, choices } = report.question;
    throw refusal(runText.noSuchChoice, { answer: unused.choice + 1, question: text, count: choices.length });
  }
  return report;
}

function keysOf({ options }: Invocation): readonly Input[] {
  try {
    return parseKeyScript(options.keys ?? '').inputs;
  } catch (error) {
    if (!(error instanceof KeyScriptError)) throw error;
    throw refusal(runText.wrongKeys, {
      part: error.part,
      names: NAMED_KEYS.map((key) => `<${key}>`).join(' '),
    });
  }
}

function answersOf({ options: { answers } }: Invocation): Input[] {
  if (!answers) return [];
  return answers.split(',').map((answer) => {
    if (!/^\s*[1-9]\d*\s*$/.test(answer)) throw refusal(runText.wrongAnswers, { value: answers });
    return { kind: 'answer', choice: Number(answer) - 1, at: 0 };
  });
}

function consoleOf(locale: Locale, { output, hidden }: RunReport): readonly string[] {
  if (!hidden) return output;
  return output.toSpliced(
    hidden.after,
    0,
    translate(locale, outputText.hiddenLines, { count: hidden.count }),
  );
}

function isLit({ screen }: RunReport): boolean {
  return screen.some((row) => /[^.]/.test(row));
}

function isDrawnOn(report: RunReport): boolean {
  return report.caption !== '' || report.cards !== undefined || isLit(report);
}

/** A game of cards has no use for an empty screen. */
function printScreen(report: RunReport): void {
  const { screen, caption, cards: rows } = report;
  const table = cardsAsText(rows ?? []);
  print([...(rows && !isLit(report) ? [] : screen), ...table, ...(caption ? [caption] : [])].join('\n'));
}

/** Gives no reply when the user ends the input instead. */
async function askChoice(locale: Locale, { text, choices }: Question, typed: TypedLines): Promise<Reply[]> {
  print([text, ...choices.map((choice, index) => `  ${index + 1}. ${choice}`)].join('\n'));
  for (;;) {
    process.stdout.write(`${translate(locale, runText.yourChoice, { count: choices.length })} `);
    const [line] = await typed.take(1);
    if (line === undefined) return [];
    const choice = Number(line) - 1;
    if (choice in choices) return [{ kind: 'answer', choice }];
  }
}

async function askLines({ text }: Question, typed: TypedLines, isTerminal: boolean): Promise<Reply[]> {
  if (isTerminal) process.stdout.write(`${text || '>'} `);
  const lines = await typed.take(isTerminal ? 1 : Infinity);
  return lines.map((line) => ({ kind: 'line', text: line }));
}
