import { Changes, type Job, type NoteReader, type TableReader, type Tables } from './tables.ts';
import type { Progress, Version, Work } from './work.ts';

/** Stands in for IndexedDB. Records are copied on the way in and out, as they are there. */
export class MemoryTables implements Tables {
  private readonly works = new Map<string, Work>();
  private readonly versions = new Map<string, Map<string, Version>>();
  private readonly progress = new Map<string, Progress>();
  private readonly notes = new Map<string, unknown>();

  private readonly reader: TableReader & NoteReader = {
    work: (id) => copy(this.works.get(id)),
    works: () => copy([...this.works.values()]),
    versionsOf: (workId) => copy([...(this.versions.get(workId)?.values() ?? [])]),
    progressOf: (id) => copy(this.progress.get(id)),
    progress: () => copy([...this.progress.values()]),
    note: <Value>(key: string) => copy(this.notes.get(key) as Value | undefined),
    noteKeys: () => copy([...this.notes.keys()]),
  };

  async run<T>(_mode: string, job: Job<T>): Promise<T> {
    const changes = new Changes();
    const result = await job(this.reader, changes);
    const { works, versions, droppedVersions, progress, notes } = structuredClone(changes);
    for (const work of works) this.works.set(work.id, work);
    for (const version of versions) {
      const history = this.versions.get(version.workId) ?? new Map<string, Version>();
      this.versions.set(version.workId, history.set(version.id, version));
    }
    for (const { workId, id } of droppedVersions) this.versions.get(workId)?.delete(id);
    for (const step of progress) this.progress.set(step.id, step);
    for (const [key, note] of notes) this.notes.set(key, note);
    return result;
  }

  /** Takes over everything in `source`. */
  copyFrom(source: Tables): Promise<void> {
    return this.run('readwrite', (_reader, changes) =>
      source.run('readonly', async (reader) => {
        for (const work of await reader.works()) {
          changes.works.push(work);
          for (const version of await reader.versionsOf(work.id)) changes.versions.push(version);
        }
        for (const step of await reader.progress()) changes.progress.push(step);
        for (const key of await reader.noteKeys()) changes.notes.set(key, await reader.note(key));
      }),
    );
  }
}

function copy<T>(value: T): Promise<T> {
  return Promise.resolve(structuredClone(value));
}
