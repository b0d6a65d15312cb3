import { html, nothing } from 'lit';
import { studioText } from './words/studio.ts';
import { formText } from '../../steps/kit/words/forms.ts';
import { PLACEHOLDER } from '../../platform/i18n/template.ts';
import { isPackPath } from '../../packs/pack-files.ts';
import { fileText, PACK_YAML, withFile, withoutFiles } from '../../packs/editing/draft-files.ts';
import { toast } from '../../platform/ui/ap-toasts.ts';
import { askText } from '../../platform/ui/ask-text.ts';
import { t } from '../../platform/ui/settings.ts';
import { text } from '../../steps/kit/forms/controls.ts';
import { Field } from '../../steps/kit/forms/field.ts';
import { fileEditor } from '../../steps/kit/forms/file-editor.ts';
import { addButton, fold, named, rarely, removeButton, section } from '../../steps/kit/forms/lists.ts';
import type { StudioStep } from './forms.ts';

type View = Pick<StudioStep, 'draft' | 'opened'>;

/** Files as plain text, for whatever has no form. New ones go into `folder`. */
export function filesSection(view: View, paths: readonly string[], folder = ''): unknown {
  const { draft } = view;
  const one = (path: string): unknown => {
    const isOpen = view.opened === path;
    return fold({
      name: path,
      heading: html`<code>${path}</code>`,
      isOpen,
      toggle: () => {
        view.opened = isOpen ? undefined : path;
      },
      tools: removeButton(path, () => draft.change((files) => withoutFiles(files, [path]))),
      content: () => fileEditor(draft, path, path),
    });
  };
  const create = (name: string): void => {
    const path = folder + name.toLowerCase();
    if (!/^([\w-]+\/)*[\w-][\w.-]*$/.test(path) || !isPackPath(path)) return toast(t(studioText.badFileName));
    draft.change((files) => withFile(files, path, fileText(files, path) ?? ''));
    view.opened = path;
  };
  const ask = (): void =>
    askText({ title: t(studioText.addFile), label: t(formText.name), value: 'support.js' }, create);
  return section(t(studioText.files), t(studioText.filesHelp), [
    paths.map(one),
    addButton(t(studioText.addFile), ask),
  ]);
}

export function wordsSection(words: Field): unknown {
  const help = t(studioText.wordsHelp, { example: '{{name}}' });
  return section(
    t(studioText.words),
    help,
    named(
      t(studioText.addWord),
      () => '',
      (name) => text(name),
    )(words),
  );
}

/** The texts behind the `{{names}}` of one file, to be changed where they are met. */
export function wordsOfFile(step: Field, path: string): unknown {
  const { draft } = step;
  const used = new Set(
    Array.from(fileText(draft.files, path)?.matchAll(PLACEHOLDER) ?? [], ([, name = '']) => name),
  );
  const one = (name: string): unknown => {
    const [own, shared] = [step.at('words', name), new Field(draft, PACK_YAML, ['words', name])];
    return text(`{{${name}}}`)(own.value === undefined && shared.value !== undefined ? shared : own);
  };
  return used.size > 0
    ? rarely(() => [...used].map(one), t(studioText.wordsHere, { example: '{{…}}' }))(step)
    : nothing;
}
