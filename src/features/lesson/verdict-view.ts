import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { styleMap } from 'lit/directives/style-map.js';
import { until } from 'lit/directives/until.js';
import { Bug, Circle, CircleCheck, CircleX, Play } from 'lucide';
import { COLOURS } from '../../../sandbox/colours.ts';
import { parseMoves, type Move } from '../../../sandbox/key-script.ts';
import { debuggerButtonText } from '../../workbench/words/debugger-buttons.ts';
import { lessonText } from './words/lesson.ts';
import { verdictText } from './words/verdict.ts';
import { isForTeacher, isPackFault, type Failure } from '../../packs/verdict.ts';
import { uncheckedText } from '../../packs/words/unchecked.ts';
import { button, icon, withCode } from '../../platform/ui/parts.ts';
import { local } from '../pack-library/pack-library.ts';
import { gestureName } from '../../workbench/stage/gesture-name.ts';
import { LAMP_COLOURS } from '../../workbench/stage/lamps.ts';
import { playerText } from '../../workbench/stage/words/player.ts';
import { locale, t, tell } from '../../platform/ui/settings.ts';
import '../../steps/demands/ap-check-demands.ts';
import { assignedStep } from './additions.ts';
import './ap-verdict-problem.ts';
import { nextLink } from './ap-practice-link.ts';
import './verdict-view.css';
import { workButton } from './work-button.ts';
import { nextRequired } from '../../packs/practice.ts';
import type { LessonSession } from './lesson-session.ts';
import { screenComparison } from '../../workbench/stage/screen-comparison.ts';

const MOST_MOVES_SHOWN = 60;
const MOST_TIMED_MOVES_SHOWN = 20;
const FAILURES_BEFORE_PRACTICE = 3;
const SPARKS = 14;

export function afterText(lesson: LessonSession): unknown {
  return [demandsFold(lesson), romanianNames(lesson), workButton(lesson)];
}

function demandsFold({ exercise, pack }: LessonSession): unknown {
  return html`<ap-check-demands .exercise=${exercise} .isForTest=${!!pack.forTest}></ap-check-demands>`;
}

/** A Romanian reader never fetches the meanings, and the step does without them if they do not come. */
function romanianNames(lesson: LessonSession): unknown {
  if (locale.value === 'ro') return nothing;
  const load = (): Promise<unknown> =>
    import('./names-fold.ts').then(({ namesFold }) => namesFold(lesson)).catch(() => nothing);
  return guard([locale.value], () => until(load()));
}

export function checkList({ step, verdict, checking, isAnswerPassed, showsHidden }: LessonSession): unknown {
  if (step.checks.length === 0) return nothing;
  const stateOf = (index: number): 'isPassed' | 'isFailed' | undefined => {
    if (!verdict) return isAnswerPassed && checking === undefined ? 'isPassed' : undefined;
    const { checks, checksPassed, failure } = verdict;
    if (checks?.[index] ?? index < checksPassed) return 'isPassed';
    return (checks ?? index === checksPassed) && !isPackFault(failure) ? 'isFailed' : undefined;
  };
  return html`<ul class="plain-list check-list" aria-label=${t(lessonText.checks)}>
    ${step.checks.map(({ title, hidden }, index) => {
      const state = stateOf(index);
      const shape = { isPassed: CircleCheck, isFailed: CircleX, none: Circle }[state ?? 'none'];
      return html`<li class=${state ?? ''}>
        ${icon(shape)}<span>${hidden && !showsHidden ? t(verdictText.hiddenCheck) : withCode(local(title))}</span>${state && html`<span class="for-readers">${t(lessonText[state])}</span>`}
      </li>`;
    })}
  </ul>`;
}

export function verdictView(lesson: LessonSession): unknown {
  const { verdict, checking, busyLine: line } = lesson;
  if (checking !== undefined) {
    return html`<div class="verdict checking stack">
      <div class="row">
        <span>${t(verdictText.checking)}</span
        ><progress value=${checking} aria-label=${t(verdictText.checking)}></progress>
        ${button(t(lessonText.cancel), () => lesson.cancel())}
      </div>
      ${line && html`<p>${t(verdictText.busyLoop, { line })}</p>`}
    </div>`;
  }
  if (lesson.isOutOfTime) {
    return html`<div class="verdict stack">
      <h2>${t(uncheckedText.title)}</h2>
      <p>${t(uncheckedText.answer)}</p>
      <p>${t(uncheckedText.advice)}</p>
    </div>`;
  }
  if (!verdict) return staleVerdict(lesson);
  if (verdict.failure && isForTeacher(verdict.failure)) return waitingView(lesson, verdict.failure);
  return verdict.failure ? failureView(lesson, verdict.failure) : celebration(lesson);
}

/** Takes the editor to the line at which a check stopped. */
export function showFailedLine({ verdict, work }: LessonSession): void {
  const { problem, replay } = verdict?.failure ?? {};
  if (!problem || problem.file) return;
  work.editor?.showLine(problem.line);
  // A run marks its own problems, and a check's other values shift the text.
  if (work.runner.latest.problems.length === 0 && !replay?.with) work.editor?.markProblems('run', [problem]);
}

/** A failure stays to be read, since the learner is mending it. */
function staleVerdict(lesson: LessonSession): unknown {
  if (!lesson.checked || lesson.isAnswerPassed) return nothing;
  const { failure } = lesson.checked.verdict;
  if (isForTeacher(failure)) return nothing;
  const note = html`<p class="verdict stale">${t(verdictText.stale)}</p>`;
  return [note, failure ? failureView(lesson, failure, true) : nothing];
}

/** Where a check paused to look means nothing to the learner: only the time that passed does. */
function joinWaits(moves: readonly Move[]): Move[] {
  const joined: Move[] = [];
  for (const move of moves) {
    const last = joined.at(-1);
    if (move.kind === 'wait' && last?.kind === 'wait')
      joined.splice(-1, 1, { ...last, ms: last.ms + move.ms });
    else joined.push(move);
  }
  return joined;
}

function moveView(move: Move): unknown {
  if (move.kind === 'wait') return html`<span class="muted">${move.ms} ms</span> `;
  return html`<kbd>${gestureName(move)}</kbd> `;
}

/** Nobody can follow a long game against the clock from a list of its keys. They watch it instead. */
function movesView(moves: readonly Move[]): unknown {
  const ms = moves.reduce((sum, move) => sum + (move.kind === 'wait' ? move.ms : 0), 0);
  if (ms >= 1000 && moves.length > MOST_TIMED_MOVES_SHOWN)
    return html`<p>${t(verdictText.afterPlaying, { seconds: Math.round(ms / 1000) })}</p>`;
  const shown = moves.slice(0, MOST_MOVES_SHOWN).map(moveView);
  return html`<p>${t(verdictText.after)} ${shown}${moves.length > shown.length ? '…' : ''}</p>`;
}

function typedView(lines: readonly string[]): unknown {
  const shown = lines.slice(0, MOST_MOVES_SHOWN).map((line) => html`<kbd>${line} ↵</kbd> `);
  return html`<p>${t(verdictText.typed)} ${shown}${lines.length > shown.length ? '…' : ''}</p>`;
}

function failureView(lesson: LessonSession, failure: Failure, isStale = false): unknown {
  if (isPackFault(failure)) {
    return html`<div class="verdict stack">
      <h2>${t(uncheckedText.title)}</h2>
      <p>${withCode(tell(failure.what))}</p>
    </div>`;
  }
  const { what, advice, expected, actual, isMap, replay, problem } = failure;
  const screens = (expected || actual) && screenComparison(expected, actual, isMap);
  const moves = joinWaits(parseMoves(replay?.keys ?? ''));
  const typed = replay?.lines ?? [];
  const isWorthWatching = replay && (moves.length > 0 || typed.length > 0 || replay.with);
  return html`<div class="verdict ${isStale ? 'stale' : 'failed'} stack">
    <h2>${t(isStale ? playerText.beforeChange : verdictText.notYet)}</h2>
    ${moves.length > 0 ? movesView(moves) : nothing} ${typed.length > 0 ? typedView(typed) : nothing}
    <p>${withCode(tell(what))}</p>
    ${advice && html`<p><b>${withCode(tell(advice))}</b></p>`}
    ${problem && html`<ap-verdict-problem .work=${lesson.work} .problem=${problem} .isTold=${tell(what).includes(tell(problem.what))}></ap-verdict-problem>`}
    ${lesson.view.failureDetail?.(lesson, failure) ?? screens}
    ${
      replay &&
      html`<div class="row verdict-actions">
        ${isWorthWatching ? button(t(verdictText.replay), () => lesson.replay(replay), { icon: Play }) : nothing}
        ${button(t(debuggerButtonText.openHere), () => lesson.debug(replay), { icon: Bug })}
      </div>`
    }
    ${lesson.view.failureActions?.(lesson, failure)} ${practiceOffer(lesson)}
  </div>`;
}

/** It is help, so a teacher who withholds hints withholds it too. */
function practiceOffer(lesson: LessonSession): unknown {
  const isStuck = lesson.failures >= FAILURES_BEFORE_PRACTICE && !lesson.standing;
  if (!isStuck || lesson.showsHidden || assignedStep.value?.(lesson)?.hidesHints) return nothing;
  return html`<ap-practice-link .lesson=${lesson} outcome="failure"></ap-practice-link>`;
}

export function onwardLink(lesson: LessonSession): unknown {
  const { pack, step } = lesson;
  const assigned = assignedStep.value?.(lesson)?.wayOn;
  if (assigned) return assigned;
  return html`${step.practice ? nothing : nextLink(lesson, nextRequired(pack, step))}
    <ap-practice-link .lesson=${lesson}></ap-practice-link>`;
}

/** A learner who cannot do the practice either is not left there. */
export function wayBack(lesson: LessonSession): unknown {
  if (lesson.verdict?.passed) return nothing;
  return html`<ap-practice-link .lesson=${lesson} outcome="unsolved"></ap-practice-link>`;
}

function waitingView(lesson: LessonSession, { what }: Failure): unknown {
  return html`<div class="verdict stack">
    <h2>${t(verdictText.waitsForTeacher)}</h2>
    <p>${tell(what)}</p>
    ${onwardLink(lesson)}
  </div>`;
}

function celebration(lesson: LessonSession): unknown {
  const isLast = !lesson.step.practice && !nextRequired(lesson.pack, lesson.step);
  const colours = COLOURS.filter((colour) => !['ALB', 'NEGRU', 'GRI'].includes(colour)).map(
    (colour) => LAMP_COLOURS[colour],
  );
  const spark = (_: unknown, index: number): unknown =>
    html`<i
      style=${styleMap({ background: colours[index % colours.length], animationDelay: `${index * 45}ms` })}
    ></i>`;
  return html`<div class="verdict passed stack">
    <div class="sparks" aria-hidden="true">${Array.from({ length: SPARKS }, spark)}</div>
    <h2>${t(isLast ? verdictText.lastStepDone : verdictText.wellDone)}</h2>
    ${onwardLink(lesson)}
  </div>`;
}
