import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { go, setTitle } from '../../../platform/ui/address.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { watch } from '../../../platform/ui/signal.ts';
import type { ClassroomDetails } from '../api/model.ts';
import './ap-given-packs.ts';
import './ap-learner-list.ts';
import { classroomMenu } from './classroom-actions.ts';
import { classroomFrame } from './classroom-frame.ts';
import { aloneNotice } from './learners-address.ts';
import type { OpenClassroom } from './open-classroom.ts';

@customElement('ap-classroom-page')
export class ApClassroomPage extends ApElement {
  @property({ attribute: false }) classroom!: OpenClassroom;
  @property({ attribute: false }) addresses: readonly string[] = [];

  constructor() {
    super();
    watch(this, () => this.classroom);
  }

  override render(): unknown {
    const { classroom } = this;
    const follow = (changed?: ClassroomDetails): void => {
      if (changed) classroom.value = changed;
      else go('teacher');
    };
    setTitle(classroom.value.name);
    return html`${classroomFrame(classroom.value, 'classroom', classroomMenu(classroom.value, follow))}
      <div class="page classroom-page">
        ${aloneNotice(this.addresses)}
        <div class="teacher-columns">
          <ap-learner-list class="stack" .classroom=${classroom}></ap-learner-list>
          <ap-given-packs class="stack" .classroom=${classroom}></ap-given-packs>
        </div>
      </div>`;
  }
}
