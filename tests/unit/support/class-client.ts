/** A browser's side of a class server, for any running one: in the test's process, or the real command. */
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { callServer } from '../../../src/features/classroom/api/call-server.ts';
import { fingerprint } from '../../../src/platform/storage/edit.ts';

/** One page's WebSocket. */
export class LivePage {
  messages = [];
  private wake = () => {};

  constructor(url) {
    this.socket = new WebSocket(`${url.replace('http', 'ws')}live`);
    this.closed = new Promise((resolve) => this.socket.on('close', resolve));
    this.socket.on('error', () => {});
    this.socket.on('message', (data) => {
      this.messages.push(JSON.parse(data));
      this.wake();
    });
  }

  /** Without tokens, it says no hello. */
  static async open(url, tokens = undefined) {
    const page = new LivePage(url);
    await once(page.socket, 'open');
    if (tokens) {
      page.send({ type: 'hello', tokens });
      await page.next('beat');
    }
    return page;
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  /** Takes the oldest message of a type that `isWanted` accepts, waiting for one if need be. */
  async next(type, isWanted: (message) => unknown = () => true) {
    const at = () => this.messages.findIndex((message) => message.type === type && isWanted(message));
    while (at() < 0) await new Promise((resolve) => (this.wake = resolve));
    return this.messages.splice(at(), 1)[0];
  }

  /** Resolves when the server has dealt with everything sent so far. Gives the code, if it closed the page instead. */
  settle() {
    this.socket.ping(undefined, undefined, () => {});
    return Promise.race([once(this.socket, 'pong').then(() => undefined), this.closed]);
  }
}

export function workOf(id, source, more = {}) {
  const now = Date.now();
  const content = typeof source === 'string' ? { source } : source;
  return { id, name: 'A work', content, createdAt: now, updatedAt: now, revision: 1, ...more };
}

/** A stranger or, with a token, a learner or a teacher. */
export class Client {
  private readonly bases = new Map();

  constructor(
    public url,
    readonly token = undefined,
  ) {}

  call(name, input = {}) {
    return callServer(name, input, { token: this.token, base: this.url });
  }

  sync(request = {}) {
    const empty = { works: [], versions: [], progress: [] };
    return this.call('sync', { now: Date.now(), locale: 'en', ...empty, ...request });
  }

  /** Sends a work's new text, as the one browser that edits it does. */
  async save(id, source, request = {}) {
    const work = workOf(id, source);
    const works = [{ work, base: this.bases.get(id) }];
    const reply = await this.sync({ cursor: this.cursor, works, ...request });
    this.bases.set(id, fingerprint(work.content));
    this.cursor = reply.cursor;
    return reply;
  }

  /** All that the server keeps of this person, as a wiped browser would get it. */
  async records() {
    const records = { works: [], versions: [], progress: [] };
    let reply = { hasMore: true };
    while (reply.hasMore) {
      reply = await this.sync({ cursor: reply.cursor });
      for (const kind of Object.keys(records)) records[kind].push(...reply[kind]);
    }
    return records;
  }

  connect() {
    return LivePage.open(this.url, [this.token]);
  }

  /** A teacher's page. `room` is the first message about the class. */
  async watch(classroomId) {
    const page = await this.connect();
    page.send({ type: 'watch', classroomId });
    return Object.assign(page, { room: await page.next('room') });
  }
}

export async function signInTeacher(url, key) {
  const { token, teacher } = await new Client(url).call('signInAsTeacher', { key });
  return Object.assign(new Client(url, token), teacher, { key });
}

export async function inviteColleague(owner, name = 'Colleague') {
  return signInTeacher(owner.url, (await owner.call('invite', { name })).key);
}

/** Also gives a learner who is signed in already a second browser. */
export async function signInLearner(url, code, { id, name, secret }) {
  const { token } = await new Client(url).call('signIn', { code, id, secret });
  return Object.assign(new Client(url, token), { id, name, secret });
}

/** A class whose learners are signed in. `pack` is a shipped pack's id, or a pack's files. */
export async function seedClassroom(teacher, { name = '7A', names = ['Ana', 'Bob'], pack = undefined } = {}) {
  const { id: classroomId, code } = await teacher.call('makeClassroom', { name });
  const given = typeof pack === 'string' ? { packId: pack } : { files: pack };
  if (pack) await teacher.call('givePack', { classroomId, ...given });
  const listed = (await teacher.call('addLearners', { classroomId, names })).learners;
  const learners = await Promise.all(listed.map((learner) => signInLearner(teacher.url, code, learner)));
  return { id: classroomId, name, code, learners };
}

/** Sends a game for the shelf. Gives what a teacher's decision on that version needs. */
export async function sendGame(learner, game = {}) {
  const usual = { workId: 'program/game', title: 'A game', source: { text: 'Aprinde(1, 1);' } };
  const sent = await learner.call('sendGame', { ...usual, ...game });
  const { classroom } = await learner.call('myClassroom');
  return { classroomId: classroom.id, ...sent };
}
