import { html } from 'lit';
import { Check, Clock, Dot, Hourglass, Pencil, X, type IconNode } from 'lucide';
import { icon } from '../../../platform/ui/parts.ts';
import { locale, t } from '../../../platform/ui/settings.ts';
import type { Standing, StepStanding } from '../api/assignments.ts';
import './standing.css';
import { assignmentText, standingText } from './words/standing.ts';

const SHAPES: Record<Standing | StepStanding, IconNode> = {
  done: Check,
  late: Clock,
  missing: X,
  open: Pencil,
  begun: Pencil,
  unchecked: Hourglass,
  'not-started': Dot,
};

/** Each has its own shape, so colour is never the only sign. */
export function standingTag(
  standing: Standing | StepStanding,
  text: unknown = t(standingText[standing]),
): unknown {
  return html`<span class="standing is-${standing}">${icon(SHAPES[standing])}${text}</span>`;
}

/** With the day of the week, by which a school counts. */
export function formatDue(at: number): string {
  const isThisYear = new Date(at).getFullYear() === new Date().getFullYear();
  const day = new Date(at).toLocaleDateString(locale.value, {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    year: isThisYear ? undefined : 'numeric',
  });
  return `${day}, ${new Date(at).toLocaleTimeString(locale.value, { timeStyle: 'short', hourCycle: 'h23' })}`;
}

export function dueText(dueAt: number, isPastDue: boolean): string {
  return t(isPastDue ? assignmentText.wasDue : assignmentText.due, { moment: formatDue(dueAt) });
}
