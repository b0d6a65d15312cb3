import { z } from 'zod';
import { withoutTeacherNotes } from '../../../packs/teacher-notes/file.ts';
import { CallRefusal } from '../../../features/classroom/api/call-refusal.ts';
import type { LearnerCalls } from '../../../features/classroom/api/calls.ts';
import { CLASSROOM_LIMITS } from '../../../features/classroom/api/limits.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import { progressId } from '../../../platform/storage/work.ts';
import { learnerView, openHelp } from '../live/views.ts';
import { apiRefusalText } from '../words/refusals.ts';
import { learnerWith, noSuchPack, type CallTable } from './call.ts';
import { id, nothing, workId } from './fields.ts';
import { run } from './last-run.ts';

export const LEARNER_CALLS: CallTable<LearnerCalls, 'learner'> = {
  myClassroom: {
    input: nothing,
    run: (_input, { store, packs, live, caller }) =>
      learnerView(store, packs, learnerWith(store, caller.id), live.room(caller.classroomId).directions),
  },

  myPack: {
    input: z.object({ packId: id }),
    run({ packId }, { store, caller }) {
      const files = store.givenPacks.filesOf(caller.classroomId, packId);
      if (!files) throw noSuchPack();
      return withoutTeacherNotes(files);
    },
  },

  checkStep: {
    input: z.object({ packId: id, stepId: id }),
    run({ packId, stepId }, { packs, marker, caller }) {
      const [found] = packs.findSteps([progressId(packId, stepId)], caller.classroomId);
      if (!found) throw noSuchPack();
      marker.check(caller.id, found);
    },
  },

  keepRun: {
    input: z.object({ workId, run }),
    isLarge: true,
    isFrequent: true,
    run(input, { store, live, caller }) {
      const { runBytes, quotaBytes } = CLASSROOM_LIMITS;
      if (JSON.stringify(input.run).length > runBytes)
        throw new CallRefusal('too-large', phrase(apiRefusalText.tooLarge, { kilobytes: runBytes / 1024 }));
      store.recordsOf(caller.id).keepRun(input.workId, { ...input.run, at: Date.now() }, quotaBytes.learner);
      live.room(caller.classroomId).workChanged(caller.id);
    },
  },

  askForHelp: {
    input: z.object({ workId: workId.optional() }),
    run(input, { store, live, caller }) {
      // Asking twice does not cost one's place in the queue.
      const since = openHelp(learnerWith(store, caller.id))?.since ?? Date.now();
      store.learners.setHelp(caller.id, { since, workId: input.workId });
      live.room(caller.classroomId).learnerChanged(caller.id);
    },
  },

  withdrawHelp: {
    input: nothing,
    run(_input, { store, live, caller }) {
      store.learners.setHelp(caller.id, undefined);
      live.room(caller.classroomId).learnerChanged(caller.id);
    },
  },

  readComments: {
    input: z.object({ commentIds: z.array(id).max(CLASSROOM_LIMITS.commentsPerLearner) }),
    run({ commentIds }, { store, live, caller }) {
      store.comments.markRead(caller.id, commentIds);
      live.room(caller.classroomId).learnerChanged(caller.id);
    },
  },
};
