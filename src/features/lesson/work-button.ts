import { ChevronRight } from 'lucide';
import { button } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import type { LessonSession } from './lesson-session.ts';
import { workButtonText } from './words/work-button.ts';
import './work-button.css';

/** On a narrow window, leads from the end of the text to the tab that holds the answer. */
export function workButton({ work }: LessonSession): unknown {
  return button(t(workButtonText.toWork), () => work.revealEditor(), { icon: ChevronRight, look: 'to-work' });
}
