import { wantsLine, type AnswerResult, type Question } from '../../sandbox/driver.ts';
import type { Machine } from '../../sandbox/machine.ts';
import { seededRandom } from '../../sandbox/random.ts';
import type { Recording } from '../../sandbox/recording.ts';
import { screenToRows } from '../../sandbox/screen.ts';
import { ScriptedDriver } from '../../sandbox/scripted-driver.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { tonesUpTo } from '../../sandbox/sounds.ts';
import { compile } from '../language/compile.ts';
import { refinedProblems } from '../language/run-problems.ts';
import { reportOfNoRun, type RunReport, type RunRequest } from './run-report.ts';

/** A program that only ever asks questions never moves its clock, so `until` alone would not end it. */
const MOST_RANDOM_ANSWERS = 100_000;

class GuessingDriver extends ScriptedDriver {
  private readonly random: () => number;
  private guesses = 0;

  constructor({ inputs, seed }: Recording, until: number) {
    super(inputs, until);
    // Another stream than the program's own, so that the answers do not mirror its dice.
    this.random = seededRandom(seed ^ 0x5bd1e995);
  }

  override answer(machine: Machine, question: Question): AnswerResult {
    const given = super.answer(machine, question);
    if (given !== 'end' || wantsLine(question) || this.guesses >= MOST_RANDOM_ANSWERS) return given;
    this.guesses++;
    return Math.floor(this.random() * question.choices.length);
  }
}

/** Plays a recording from start to end, with limited work. */
export async function runScript(sandbox: Sandbox, request: RunRequest): Promise<RunReport> {
  const { source, recording, until, answersAtRandom } = request;
  const compilation = compile(source);
  if (!compilation.compiled) return reportOfNoRun(compilation.problems);
  const driver = answersAtRandom
    ? new GuessingDriver(recording, until)
    : new ScriptedDriver(recording.inputs, until);
  const machine = await sandbox.play(compilation.compiled.program, driver, recording);
  const { log } = machine;
  // A melody goes on to the end of the run's time, unless an error or a question has stopped the clock.
  const clock = machine.error || machine.question ? machine.clock : until;
  const pollsKeys = machine.pollsKeys && driver.isOutOfTime;
  const sounds = tonesUpTo({ sounds: machine.sounds, clock });
  return {
    screen: screenToRows(machine.screen),
    caption: machine.caption,
    ...(machine.cards.length > 0 && { cards: machine.cards }),
    ...(sounds.length > 0 && { sounds }),
    output: log.since(0).map(({ text }) => text),
    ...(log.hidden > 0 && { hidden: { count: log.hidden, after: log.headLength } }),
    listening: !machine.error && (machine.listensToKeys || machine.listensToClicks || pollsKeys),
    problems: await refinedProblems(sandbox, {
      source,
      compiled: compilation.compiled,
      conditions: recording,
      machine,
    }),
    answersTaken: machine.inputs.filter(({ kind }) => kind === 'answer').length,
    question: machine.question,
  };
}
