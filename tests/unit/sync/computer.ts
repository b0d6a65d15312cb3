import 'fake-indexeddb/auto';
import { onTestFinished, vi } from 'vitest';
import { callServer, ServerAway } from '../../../src/features/classroom/api/call-server.ts';
import { startSync } from '../../../src/features/classroom/sync/sync.ts';
import { Autosave } from '../../../src/platform/storage/autosave.ts';
import { openStore } from '../../../src/platform/storage/store.ts';
import { randomId } from '../../../src/platform/storage/work.ts';
import { seedClassroom, startClassServer } from '../support/class-server.ts';
import { temporaryFolder } from '../support/temporary-folder.ts';

export const STEP = 'course/first';
export const ANSWER = `lesson/${STEP}`;

/** With no packs to read, it starts quickly. */
export function startServer(options = {}) {
  return startClassServer({ packs: { shippedFolder: temporaryFolder(), served: () => [] }, ...options });
}

export async function startClass() {
  const server = await startServer();
  const [ana, bob] = (await seedClassroom(server.owner)).learners;
  return { server, ana, bob };
}

/** One process has one clock, so it is wrong only while a computer acts, and right while the server does. */
let clockLead = 0;
export function useWrongClocks() {
  const { now } = Date;
  Date.now = () => now() + clockLead;
  onTestFinished(() => {
    Date.now = now;
  });
}

/** One tab of a learner or a pair. Two with the same `database` are tabs of one browser. */
export class Computer {
  network: 'up' | 'down' | 'loses-replies' = 'up';
  requests = [];
  clockLead = 0;
  /** Runs once, after the server has answered and before the reply arrives. */
  meanwhile = undefined;

  private constructor(
    readonly learners,
    readonly database,
    readonly options,
  ) {}

  static async open(learners, { database = randomId(), network = 'up', ...options } = {}) {
    const computer = new Computer([learners].flat(), database, options);
    computer.network = network;
    await computer.start();
    onTestFinished(() => computer.close());
    return computer;
  }

  async close() {
    this.sync.stop();
    await this.store.close();
  }

  async reload() {
    await this.close();
    await this.start();
  }

  editor(id = ANSWER) {
    return Autosave.open(this.store, id, { name: 'A work', content: { source: 'starter' } });
  }

  type(source, id = ANSWER) {
    return this.act(async () => {
      const editor = await this.editor(id);
      editor.change({ source });
      await editor.close();
    });
  }

  async pass(at = Date.now()) {
    const { content } = await this.store.getWork(ANSWER);
    const pass = { at, content, locale: 'en', checks: '00000000', checkedAt: at, holds: true };
    await this.store.keepVersion(ANSWER, content, 'run');
    await this.store.updateProgress(STEP, { passedAt: at, pass });
  }

  settle() {
    return this.act(() => this.sync.settle());
  }

  async text(id = ANSWER) {
    return (await this.store.getWork(id))?.content.source;
  }

  async versions(id = ANSWER) {
    return (await this.store.listVersions(id)).map(({ content }) => content.source);
  }

  async act(action) {
    clockLead = this.clockLead;
    try {
      return await action();
    } finally {
      clockLead = 0;
    }
  }

  private async start() {
    this.store = await openStore(this.database);
    const tokens = Object.fromEntries(this.learners.map(({ id, token }) => [id, token]));
    const call = (request, token) => this.call(request, token);
    this.sync = startSync({ store: this.store, tokens, locale: () => 'en', call, ...this.options });
  }

  private async call(request, token) {
    const { network } = this;
    if (network === 'down') throw new ServerAway();
    this.requests.push(request);
    const lead = clockLead;
    clockLead = 0;
    const reply = await callServer('sync', request, { token, base: this.learners[0].url }).finally(() => {
      clockLead = lead;
    });
    const { meanwhile } = this;
    this.meanwhile = undefined;
    await meanwhile?.();
    if (network === 'loses-replies') throw new ServerAway();
    return reply;
  }
}

/** What the server keeps of one work. */
export async function onServer(learner, id = ANSWER) {
  const { works, versions, progress } = await learner.records();
  return {
    text: works.find((work) => work.id === id)?.content.source,
    versions: versions.filter(({ workId }) => workId === id).map(({ content }) => content.source),
    progress: progress.find((step) => `lesson/${step.id}` === id),
  };
}

export function until(condition) {
  return vi.waitUntil(condition, { timeout: 15_000, interval: 20 });
}
