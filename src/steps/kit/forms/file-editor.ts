import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { styleMap } from 'lit/directives/style-map.js';
import { fileText, withFile } from '../../../packs/editing/draft-files.ts';
import './ap-file-editor.ts';
import { textBox } from './text-box.ts';
import type { EditedPack } from './step-editing.ts';

/** Any file of the draft as text: programs in the code editor, the rest in a plain box. */
export function fileEditor(draft: EditedPack, path: string, label: string, onRun?: () => void): unknown {
  const text = fileText(draft.files, path) ?? '';
  const write = (typed: string): void => draft.change((files) => withFile(files, path, typed), path);
  if (!/\.(js|pseudo)$/i.test(path)) return textBox(label, text, write, { rows: 14, isCode: true });
  return keyed(
    path,
    html`<ap-file-editor
      style=${styleMap({ '--lines': text.split('\n').length })}
      .text=${text}
      .language=${/\.pseudo$/i.test(path) ? 'pseudo' : 'javascript'}
      .label=${label}
      @edit=${({ detail }: CustomEvent<string>) => write(detail)}
      @run=${onRun}
    ></ap-file-editor>`,
  );
}
