import { locale } from '../../../platform/ui/settings.ts';
import { Signal } from '../../../platform/ui/signal.ts';
import type { CallInput, CallName, CallResult } from '../api/calls.ts';
import type { ClassroomDetails, ListedLearner, Named } from '../api/model.ts';
import { callAsTeacher } from './sign-in.ts';

type Change = { [Name in CallName]: CallResult<Name> extends ClassroomDetails ? Name : never }[CallName];

/** A class while its page is open. The server answers each change with the class as it then is. */
export class OpenClassroom extends Signal<ClassroomDetails> {
  async change<Name extends Change>(name: Name, input: CallInput<Name>): Promise<void> {
    this.value = await callAsTeacher(name, input);
  }
}

export function byName<Item extends Named>(items: readonly Item[]): Item[] {
  const { compare } = new Intl.Collator(locale.value, { numeric: true });
  return [...items].sort((first, second) => compare(first.name, second.name));
}

export function presentLearners({ learners }: ClassroomDetails): ListedLearner[] {
  return byName(learners.filter(({ isRemoved }) => !isRemoved));
}
