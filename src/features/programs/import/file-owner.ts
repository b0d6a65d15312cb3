import { plainName } from '../../../platform/plain-text.ts';
import { listPeople } from '../../../platform/storage/people-list.ts';
import { currentPerson, learnerName, type Person } from '../../../platform/storage/people.ts';

export function goesBy(person: Person, name: string): boolean {
  return [person.name, learnerName(person)].some((own) => plainName(own) === plainName(name));
}

/** Whether a work file can be added to the work here without a question. */
export function isOwnFile(fileName: string, hasWork: boolean): boolean {
  const person = currentPerson();
  if (fileName && goesBy(person, fileName)) return true;
  const isSomeoneElses = fileName !== '' && listPeople().some((other) => goesBy(other, fileName));
  return person.name === '' && !hasWork && !isSomeoneElses;
}

/** A learner of a class is left out: their work opens only with their secret. */
export function ownerOfFile(fileName: string): Person | undefined {
  return fileName ? listPeople().find((person) => !person.members && goesBy(person, fileName)) : undefined;
}
