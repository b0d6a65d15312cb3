import { customElement, property } from 'lit/decorators.js';
import { ApElement } from '../../../platform/ui/element.ts';
import { watch } from '../../../platform/ui/signal.ts';
import { roomNotices } from '../room/directions-view.ts';
import type { LiveRoom } from '../room/live-room.ts';
import { classroomFrame } from '../teacher/classroom-frame.ts';

/** It follows the room by itself, so that a lesson's news does not draw a page of grades again. */
@customElement('ap-grades-frame')
export class ApGradesFrame extends ApElement {
  @property({ attribute: false }) room!: LiveRoom;

  constructor() {
    super();
    watch(this, () => this.room);
  }

  override render(): unknown {
    return [classroomFrame(this.room.state.classroom, 'grades'), roomNotices(this.room)];
  }
}
