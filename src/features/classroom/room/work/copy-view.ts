import { html } from 'lit';
import '../../../../workbench/ap-code-editor.ts';
import '../../../lesson/lesson.css';
import type { WorkCopy } from './work-copy.ts';
import './copy.css';

/** The answer in the controls that the learner wrote it with, none of which can change it. */
export function copyView({ session, lesson }: WorkCopy): unknown {
  if (!lesson || lesson.view.hasEditor) return html`<ap-code-editor .session=${session}></ap-code-editor>`;
  return html`<div class="read-only-answer" tabindex="0">
    <fieldset disabled>${lesson.view.work(lesson, () => undefined)}</fieldset>
  </div>`;
}
