import { z } from 'zod';
import type { RosterCalls } from '../../../features/classroom/api/calls.ts';
import { CLASSROOM_LIMITS } from '../../../features/classroom/api/limits.ts';
import type { ClassroomDetails } from '../../../features/classroom/api/model.ts';
import { nameKey } from '../../../features/classroom/api/names.ts';
import { packFilesFrom } from '../../../packs/pack-file.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { examIdOf } from '../../../features/classroom/api/exams.ts';
import { requireNoWaitingExam } from '../exams/exposure.ts';
import { closeToNewcomers, requireUnassigned } from '../assignments/calls.ts';
import { foundPack } from '../pack-finder.ts';
import type { ClassStore } from '../store/class-store.ts';
import type { Learner } from '../store/learners.ts';
import type { SignedInTeacher } from '../store/people.ts';
import { rosterText } from '../words/roster.ts';
import {
  learnerWith,
  noSuchPack,
  notFound,
  type CallContext,
  type CallDefinition,
  type CallTable,
  type Services,
} from './call.ts';
import { id, name, nothing, ofClassroom, ofLearner } from './fields.ts';

function detailsOf(store: ClassStore, classroomId: string): ClassroomDetails {
  const classroom = store.classrooms.get(classroomId);
  if (!classroom) throw notFound();
  const learners = store.learners
    .of(classroomId)
    .map(({ id, name, secret, isRemoved, bytesUsed }) => ({ id, name, secret, isRemoved, bytesUsed }));
  return {
    ...classroom,
    learners,
    packs: store.givenPacks.of(classroomId),
    waitingGames: store.shelf.waitingIn(classroomId),
  };
}

/** Tells the class's open pages, and gives the class as it now is. */
function announce({ store, live }: Services, classroomId: string): ClassroomDetails {
  live.room(classroomId).rosterChanged();
  return detailsOf(store, classroomId);
}

function learnerChange<Input extends { learnerId: string }>(
  input: z.ZodType<Input>,
  change: (store: ClassStore, learner: Learner, input: Input) => void,
): CallDefinition<Input, ClassroomDetails, SignedInTeacher> {
  return {
    input,
    run(given, context) {
      const learner = learnerWith(context.store, given.learnerId);
      change(context.store, learner, given);
      context.live.dropSignedOut(learner.id);
      return announce(context, learner.classroomId);
    },
  };
}

function requireFreeName(
  { store, caller }: CallContext<SignedInTeacher>,
  name: string,
  ownId?: string,
): void {
  const isTaken = store.classrooms
    .ofTeacher(caller.id)
    .some((other) => other.id !== ownId && nameKey(other.name) === nameKey(name));
  if (isTaken) throw refusal(rosterText.classroomNameTaken, { name });
}

const ofPack = ofClassroom.extend({ packId: id });

export const ROSTER_CALLS: CallTable<RosterCalls, 'teacher'> = {
  myClassrooms: {
    input: nothing,
    run: (_input, { store, addresses, caller: { id, name, isOwner } }) => ({
      teacher: { id, name, isOwner },
      classrooms: store.classrooms.ofTeacher(id),
      addresses: addresses(),
    }),
  },

  makeClassroom: {
    input: z.object({ name }),
    run(input, context) {
      requireFreeName(context, input.name);
      return detailsOf(context.store, context.store.classrooms.add(context.caller.id, input.name));
    },
  },

  classroom: { input: ofClassroom, run: ({ classroomId }, { store }) => detailsOf(store, classroomId) },

  renameClassroom: {
    input: ofClassroom.extend({ name }),
    run(input, context) {
      requireFreeName(context, input.name, input.classroomId);
      context.store.classrooms.rename(input.classroomId, input.name);
      return announce(context, input.classroomId);
    },
  },

  eraseClassroom: {
    input: ofClassroom,
    run({ classroomId }, { store, live }) {
      store.classrooms.erase(classroomId);
      live.closeRoom(classroomId);
      store.database.wipe();
    },
  },

  addLearners: {
    input: ofClassroom.extend({ names: z.array(name) }),
    run({ classroomId, names }, context) {
      const count = CLASSROOM_LIMITS.learnersPerClassroom;
      if (names.length > count) throw refusal(rosterText.tooManyLearners, { count });
      const { store } = context;
      store.database.transaction(() => {
        const earlierIds = store.learners.of(classroomId).map(({ id }) => id);
        store.learners.addAll(classroomId, names);
        closeToNewcomers(store, classroomId, earlierIds);
      });
      return announce(context, classroomId);
    },
  },

  renameLearner: learnerChange(ofLearner.extend({ name }), (store, learner, input) =>
    store.learners.rename(learner, input.name),
  ),
  resetSecret: learnerChange(ofLearner, (store, learner) => store.learners.resetSecret(learner.id)),
  removeLearner: learnerChange(ofLearner, (store, learner) => store.learners.remove(learner.id)),
  restoreLearner: learnerChange(ofLearner, (store, learner) => store.learners.restore(learner)),
  eraseLearner: {
    input: ofLearner,
    run({ learnerId }, context) {
      const { classroomId } = learnerWith(context.store, learnerId);
      context.store.people.erase(learnerId);
      context.live.dropSignedOut(learnerId);
      const details = announce(context, classroomId);
      context.store.database.wipe();
      return details;
    },
  },

  givePack: {
    input: z.union([ofPack, ofClassroom.extend({ files: z.record(z.string(), z.string()) })]),
    isLarge: true,
    run(input, context) {
      const { store, packs, marker } = context;
      const { classroomId } = input;
      const isOwn = 'files' in input;
      const found = isOwn ? foundPack(packFilesFrom(input.files)) : packs.find(input.packId);
      if (!found) throw noSuchPack();
      const { id: packId, version } = found.cover;
      const newer = packs.find(packId, classroomId)?.cover.version ?? version;
      if (newer > version) throw refusal(rosterText.olderPack, { newer, version });
      requireNoWaitingExam(context, classroomId, found.pack);
      store.givenPacks.give(classroomId, found.cover, isOwn ? found.files : undefined);
      marker.markClassroom(classroomId);
      return announce(context, classroomId);
    },
  },

  withdrawPack: {
    input: ofPack,
    run({ classroomId, packId }, context) {
      requireUnassigned(context, classroomId, packId);
      context.store.givenPacks.withdraw(classroomId, packId);
      context.marker.markClassroom(classroomId);
      return announce(context, classroomId);
    },
  },

  classroomPack: {
    input: ofPack,
    run({ classroomId, packId }, { store, packs }) {
      const exam = store.exams.get({ classroomId, id: examIdOf(packId) ?? '' });
      if (exam) return store.exams.filesOf(exam, 'files');
      const found = packs.find(packId, classroomId);
      if (!found) throw noSuchPack();
      return found.files;
    },
  },

  replaceKey: {
    input: nothing,
    run(_input, { store, live, caller }) {
      const key = store.teachers.replaceKey(caller.id, caller.tokenHash);
      live.dropSignedOut(caller.id);
      return { key };
    },
  },
};
