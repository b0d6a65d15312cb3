import { html } from 'lit';
import { partText } from './words/proof.ts';
import { stepText } from './words/step.ts';
import { fileText, withFile } from '../../packs/editing/draft-files.ts';
import { textPath } from '../../packs/editing/step-files.ts';
import { languagesOf, shownIn } from '../../packs/editing/texts.ts';
import { notice, withCode } from '../../platform/ui/parts.ts';
import { markdown } from '../lesson/markdown.ts';
import { t } from '../../platform/ui/settings.ts';
import { text } from '../../steps/kit/forms/controls.ts';
import { list, section } from '../../steps/kit/forms/lists.ts';
import { textBox } from '../../steps/kit/forms/text-box.ts';
import type { StudioStep } from './forms.ts';

export function taskTab({ draft, step, fields }: StudioStep): unknown {
  const textIn = (language: string): string => fileText(draft.files, textPath(step.id, language)) ?? '';
  const path = textPath(step.id, draft.language);
  const write = (typed: string): void => draft.change((files) => withFile(files, path, typed), path);
  const placeholder = languagesOf(draft.files).map(textIn).find(Boolean) ?? t(stepText.textExample);
  const hints = list(
    {
      nameOf: (number) => t(partText.hint, { number }),
      add: t(stepText.addHint),
      first: '',
      isOrdered: true,
    },
    (name) => text(name, { rows: 2 }),
  );
  return [
    text(t(stepText.title))(fields.at('title')),
    textBox(t(stepText.text), textIn(draft.language), write, {
      rows: 9,
      placeholder,
      help: t(stepText.textHelp),
    }),
    section(t(stepText.hints), t(stepText.hintsHelp), hints(fields.at('hints'))),
  ];
}

export function taskPreview({ draft, step, fields }: StudioStep): unknown {
  const { language, files } = draft;
  return html`<section class="stack" aria-label=${t(stepText.preview)}>
    <p class="muted small">${t(stepText.preview)}</p>
    <div class="stack" lang=${language}>
      <h2>${withCode(shownIn(fields.at('title').value, language))}</h2>
      ${markdown(fileText(files, textPath(step.id, language)) ?? '')}
      ${fields.at('hints').items.map(({ value }) => notice('info', markdown(shownIn(value, language))))}
    </div>
  </section>`;
}
