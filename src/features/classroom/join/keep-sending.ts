import { currentPerson } from '../../../platform/storage/people.ts';
import { locale } from '../../../platform/ui/settings.ts';
import { peopleChanges } from '../../../platform/ui/visit.ts';
import { noteCopyInUse, sendLeftWork } from './local-copy.ts';

const RETRY_MS = 10_000;

/** Whoever is working, this page goes on until the server has what earlier learners left here. */
export async function keepSendingLeftWork(): Promise<void> {
  const person = currentPerson();
  if (person.members) noteCopyInUse(person);
  const outcome = await sendLeftWork(person.id, locale.value);
  peopleChanges.value++;
  if (outcome === 'try-again') setTimeout(() => void keepSendingLeftWork(), RETRY_MS);
}
