/** A teacher's sign-in lasts for their visit in this tab or, if they choose, until they leave this browser. */
import { phrase } from '../../../platform/i18n/message.ts';
import {
  personAtLoad,
  recallPersonal,
  rememberPersonal,
  type Person,
} from '../../../platform/storage/people.ts';
import { readItem, writeItem } from '../../../platform/storage/web-storage.ts';
import { Signal } from '../../../platform/ui/signal.ts';
import { CallRefusal } from '../api/call-refusal.ts';
import { callServer, type Caller } from '../api/call-server.ts';
import type { CallInput, CallName, CallResult } from '../api/calls.ts';
import type { Teacher } from '../api/model.ts';
import { accountText } from './words/account.ts';

export interface SignIn {
  readonly token: string;
  readonly teacher: Teacher;
}

interface KeptSignIn extends SignIn, Pick<Person, 'departures'> {
  readonly personId: string;
}

/** Dropped, like every such key, when the tab passes to another person. */
const TAB_KEY = 'aprinde.v1.teacher';
/** Outlasts that change, for the one load of the page that makes the tab the teacher's. */
const ARRIVAL_KEY = 'arrival.aprinde.v1.teacher';
const LASTING_VALUE = 'teacher-sign-in';

function written({ token, teacher }: SignIn, { id, departures } = personAtLoad()): string {
  return JSON.stringify({ token, teacher, personId: id, departures } satisfies KeptSignIn);
}

/** Nothing for another person's, or for one from before this person last left. */
function read(text: string | null): SignIn | undefined {
  try {
    const kept = JSON.parse(text ?? 'null') as KeptSignIn | null;
    const { id, departures } = personAtLoad();
    return kept?.personId === id && kept.departures === departures ? kept : undefined;
  } catch {
    return undefined;
  }
}

function resume(): SignIn | undefined {
  const arrived = read(readItem('sessionStorage', ARRIVAL_KEY));
  writeItem('sessionStorage', ARRIVAL_KEY);
  if (arrived) keep(arrived, staysSignedIn());
  return arrived ?? read(recallPersonal(LASTING_VALUE)) ?? read(readItem('sessionStorage', TAB_KEY));
}

function keep(signIn: SignIn | undefined, isLasting: boolean): void {
  const text = signIn && written(signIn);
  writeItem('sessionStorage', TAB_KEY, text);
  rememberPersonal(LASTING_VALUE, isLasting ? text : undefined);
}

export const signedIn = new Signal(resume());

export function teacherToken(): string | undefined {
  return signedIn.value?.token;
}

export function staysSignedIn(): boolean {
  return read(recallPersonal(LASTING_VALUE)) !== undefined;
}

export function staySignedIn(isLasting: boolean): void {
  keep(signedIn.value, isLasting);
}

/** For the person whose page this is. */
export function setSignIn(signIn: SignIn | undefined): void {
  keep(signIn, staysSignedIn());
  signedIn.value = signIn;
}

/** For the person whose page comes next. */
export function passOnSignIn(signIn: SignIn, person: Person): void {
  writeItem('sessionStorage', ARRIVAL_KEY, written(signIn, person));
}

/** Forgets a sign-in that the server no longer knows. Another tab may have stored a newer one. */
export function noteSignedOut(token: string): void {
  if (read(recallPersonal(LASTING_VALUE))?.token === token) rememberPersonal(LASTING_VALUE, undefined);
  if (teacherToken() !== token) return;
  writeItem('sessionStorage', TAB_KEY);
  signedIn.value = read(recallPersonal(LASTING_VALUE));
}

/** Rejects as `callServer` does. */
export function callAsTeacher<Name extends CallName>(
  name: Name,
  input: CallInput<Name>,
): Promise<CallResult<Name>> {
  return asTeacher((caller) => callServer(name, input, caller));
}

export async function asTeacher<Result>(call: (caller: Caller) => Promise<Result>): Promise<Result> {
  const token = teacherToken();
  if (!token) throw new CallRefusal('signed-out', phrase(accountText.signInHelp));
  try {
    return await call({ token });
  } catch (error) {
    if (error instanceof CallRefusal && error.code === 'signed-out') noteSignedOut(token);
    throw error;
  }
}
