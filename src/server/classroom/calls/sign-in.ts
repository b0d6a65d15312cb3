import { z } from 'zod';
import { CallRefusal } from '../../../features/classroom/api/call-refusal.ts';
import type { SignInCalls } from '../../../features/classroom/api/calls.ts';
import type { Classroom } from '../../../features/classroom/api/model.ts';
import { plainCode } from '../../../platform/plain-text.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import { learnerView } from '../live/views.ts';
import { isSameSecret } from '../secrets.ts';
import { apiRefusalText } from '../words/refusals.ts';
import { notFound, type CallContext, type CallTable } from './call.ts';
import { id, nothing } from './fields.ts';

/** Case, spaces and dashes do not matter in what is copied from a card. */
const typed = z.string().transform(plainCode);

function classroomWith(code: string, { store, live, guesses, address }: CallContext<undefined>): Classroom {
  const classroom = store.classrooms.withCode(code);
  guesses.tryCode(
    address,
    code,
    classroom !== undefined,
    classroom !== undefined && live.room(classroom.id).isWatched,
  );
  if (!classroom) throw new CallRefusal('not-found', phrase(apiRefusalText.wrongCode));
  return classroom;
}

export const SIGN_IN_CALLS: CallTable<SignInCalls, 'anyone'> = {
  serverInfo: { input: nothing, run: () => ({ keepsClasses: true }) },

  findClassroom: {
    input: z.object({ code: typed }),
    run({ code }, context) {
      const classroom = classroomWith(code, context);
      const learners = context.store.learners.presentIn(classroom.id).map(({ id, name }) => ({ id, name }));
      return { name: classroom.name, learners };
    },
  },

  signIn: {
    input: z.object({ code: typed, id, secret: typed }),
    run({ code, id, secret }, context) {
      const { store, packs, live, guesses, address } = context;
      const classroom = classroomWith(code, context);
      const learner = store.learners.get(id);
      if (learner?.classroomId !== classroom.id || learner.isRemoved) throw notFound();
      const isRight = isSameSecret(secret, learner.secret);
      guesses.trySecret(address, learner, isRight);
      if (!isRight)
        throw new CallRefusal('forbidden', phrase(apiRefusalText.wrongSecret, { name: learner.name }));
      const token = store.people.signIn(id);
      live.dropSignedOut(id);
      return { token, view: learnerView(store, packs, learner, live.room(classroom.id).directions) };
    },
  },

  signInAsTeacher: {
    input: z.object({ key: z.string() }),
    run({ key }, { store, live }) {
      const teacher = store.teachers.withKey(key);
      if (!teacher) throw new CallRefusal('forbidden', phrase(apiRefusalText.wrongKey));
      const token = store.people.signIn(teacher.id);
      live.dropSignedOut(teacher.id);
      return { token, teacher };
    },
  },
};
