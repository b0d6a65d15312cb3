import { z } from 'zod';
import type { RoomCalls } from '../../../features/classroom/api/calls.ts';
import { CLASSROOM_LIMITS } from '../../../features/classroom/api/limits.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { newestFirst } from '../../../platform/storage/history.ts';
import { lessonWorkId, packOfWork } from '../../../platform/storage/work.ts';
import { projectOf } from '../../../steps/exercise.ts';
import { apiRefusalText } from '../words/refusals.ts';
import { learnerWith, noSuchPack, type CallTable, type Services } from './call.ts';
import { id, ofClassroom, ofLearner, workId } from './fields.ts';

const { commentLength } = CLASSROOM_LIMITS;

const commentText = z.string().transform((written) => {
  const text = written.trim();
  if (text === '' || [...text].length > commentLength)
    throw refusal(apiRefusalText.badComment, { count: commentLength });
  return text;
});

const line = z.object({
  number: z.int().min(1),
  text: z.string().transform((text) => text.slice(0, commentLength)),
});

function announce({ store, live }: Services, learnerId: string): void {
  live.room(learnerWith(store, learnerId).classroomId).learnerChanged(learnerId);
}

export const ROOM_CALLS: CallTable<RoomCalls, 'teacher'> = {
  learnerWork: {
    input: ofLearner.extend({ workId }),
    run(input, { store, packs }) {
      const learner = learnerWith(store, input.learnerId);
      const records = store.recordsOf(learner.id);
      const pack = packs.find(packOfWork(input.workId) ?? '', learner.classroomId)?.pack;
      const step = pack?.steps.find((each) => lessonWorkId(pack.id, each.id) === input.workId);
      return {
        work: records.work(input.workId),
        versions: newestFirst(records.versionsOf(input.workId)),
        run: records.runOf(input.workId),
        project:
          pack &&
          step &&
          projectOf(pack, step, (other) => records.work(lessonWorkId(pack.id, other.id))?.content),
        comments: store.comments.of(learner.id).filter((comment) => comment.workId === input.workId),
      };
    },
  },

  learnerPrograms: {
    input: ofLearner,
    run: ({ learnerId }, { store }) => store.recordsOf(learnerId).programs(),
  },

  comment: {
    input: ofLearner.extend({ id, workId, line: line.optional(), text: commentText }),
    run({ learnerId, ...comment }, context) {
      context.store.comments.add(learnerId, { ...comment, at: Date.now(), isRead: false });
      announce(context, learnerId);
    },
  },

  removeComment: {
    input: ofLearner.extend({ commentId: id }),
    run({ learnerId, commentId }, context) {
      context.store.comments.remove(learnerId, commentId);
      announce(context, learnerId);
    },
  },

  endHelp: {
    input: ofLearner,
    run({ learnerId }, context) {
      context.store.learners.setHelp(learnerId, undefined);
      announce(context, learnerId);
    },
  },

  setAttention: {
    input: ofClassroom.extend({ isOn: z.boolean() }),
    run: ({ classroomId, isOn }, { live }) =>
      live.room(classroomId).direct({ attentionSince: isOn ? Date.now() : undefined }),
  },

  sendToStep: {
    input: ofClassroom.extend({ packId: id, stepId: id }),
    run({ classroomId, packId, stepId }, { packs, live }) {
      if (!packs.find(packId, classroomId)?.cover.stepIds.includes(stepId)) throw noSuchPack();
      live.room(classroomId).direct({ destination: { packId, stepId, at: Date.now() } });
    },
  },
};
