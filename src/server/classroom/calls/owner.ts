import { z } from 'zod';
import type { OwnerCalls } from '../../../features/classroom/api/calls.ts';
import { nameKey } from '../../../features/classroom/api/names.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import type { ClassStore } from '../store/class-store.ts';
import { rosterText } from '../words/roster.ts';
import { notFound, type CallTable } from './call.ts';
import { id, name, nothing } from './fields.ts';

const ofColleague = z.object({ colleagueId: id });

function colleagueWith(store: ClassStore, colleagueId: string): ReturnType<OwnerCalls['colleagues']>[number] {
  const colleague = store.teachers.colleagues().find((other) => other.id === colleagueId);
  if (!colleague) throw notFound();
  return colleague;
}

export const OWNER_CALLS: CallTable<OwnerCalls, 'owner'> = {
  colleagues: { input: nothing, run: (_input, { store }) => store.teachers.colleagues() },

  invite: {
    input: z.object({ name }),
    run(input, { store }) {
      if (store.teachers.colleagues().some((other) => nameKey(other.name) === nameKey(input.name)))
        throw refusal(rosterText.colleagueNameTaken, input);
      return { key: store.teachers.invite(input.name) };
    },
  },

  replaceColleagueKey: {
    input: ofColleague,
    run({ colleagueId }, { store, live }) {
      const key = store.teachers.replaceKey(colleagueWith(store, colleagueId).id);
      live.dropSignedOut(colleagueId);
      return { key };
    },
  },

  removeColleague: {
    input: ofColleague,
    run({ colleagueId }, { store, live }) {
      const colleague = colleagueWith(store, colleagueId);
      if (colleague.classroomCount > 0)
        throw refusal(rosterText.colleagueHasClassrooms, { name: colleague.name });
      store.people.erase(colleagueId);
      live.dropSignedOut(colleagueId);
      store.database.wipe();
    },
  },
};
