import { asList } from '../../../packs/unknown-values.ts';
import {
  readField,
  withField,
  withItem,
  withItemMoved,
  type YamlPath,
} from '../../../packs/editing/yaml-edit.ts';
import { withFormat } from '../../../packs/editing/format.ts';
import type { EditedPack } from './step-editing.ts';

/** One place in one of a draft's YAML files, for a form to read and write. */
export class Field {
  constructor(
    readonly draft: EditedPack,
    readonly file: string,
    readonly route: YamlPath = [],
  ) {}

  get key(): string {
    return [this.file, ...this.route].join(' ');
  }

  get value(): unknown {
    return readField(this.draft.files, this.file, this.route);
  }

  get items(): Field[] {
    return asList(this.value).map((_, index) => this.at(index));
  }

  at(...route: YamlPath): Field {
    return new Field(this.draft, this.file, [...this.route, ...route]);
  }

  /** The same place. A change made through it also raises the pack to that format. */
  inFormat(format: number): Field {
    const { draft } = this;
    const raising: EditedPack = {
      files: draft.files,
      language: draft.language,
      change: (edit, group) => draft.change((files) => withFormat(edit(files), format), group),
    };
    return new Field(raising, this.file, this.route);
  }

  /** `undefined` removes the field. */
  set(value: unknown, group?: string): void {
    this.draft.change((files) => withField(files, this.file, this.route, value), group);
  }

  /** For each keystroke or stroke of the brush: they are undone together. */
  type(value: unknown): void {
    this.set(value, this.key);
  }

  add(item: unknown): void {
    this.draft.change((files) => withItem(files, this.file, this.route, item));
  }

  move(from: number, to: number): void {
    this.draft.change((files) => withItemMoved(files, this.file, this.route, from, to));
  }

  remove(index: number): void {
    this.draft.change((files) => withItemMoved(files, this.file, this.route, index));
  }
}
