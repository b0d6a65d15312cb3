import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { setTitle } from '../../../platform/ui/address.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { t } from '../../../platform/ui/settings.ts';
import { watch } from '../../../platform/ui/signal.ts';
import { roomNotices } from '../room/directions-view.ts';
import type { LiveRoom } from '../room/live-room.ts';
import { classroomFrame } from '../teacher/classroom-frame.ts';
import './assignments.css';
import { assignmentText } from './words/standing.ts';

/** The frame of the tab's pages. It draws `view` again whenever the room has news. */
@customElement('ap-assignments-page')
export class ApAssignmentsPage extends ApElement {
  @property({ attribute: false }) room!: LiveRoom;
  @property({ attribute: false }) view!: () => unknown;

  constructor() {
    super();
    watch(this, () => this.room);
  }

  override render(): unknown {
    const { room } = this;
    setTitle(`${t(assignmentText.assignments)} · ${room.state.classroom.name}`);
    return html`${classroomFrame(room.state.classroom, 'assignments')} ${roomNotices(room)}
      <div class="page classroom-page">${this.view()}</div>`;
  }
}
