import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ArrowRight } from 'lucide';
import { LOCALE_NAMES, LOCALES, type Locale } from '../../platform/i18n/locale.ts';
import { studioText } from './words/studio.ts';
import { PACK_YAML } from '../../packs/editing/draft-files.ts';
import { addLanguage, removeLanguage } from './model/languages.ts';
import { stepIdsOf } from '../../packs/editing/step-files.ts';
import { languagesOf } from '../../packs/editing/texts.ts';
import { isBrokenYaml } from '../../packs/editing/yaml-edit.ts';
import { FORMAT_WITH_LEVEL, LEVELS } from '../../packs/limits.ts';
import { local, packCovers, packLibrary } from '../pack-library/pack-library.ts';
import { levelText } from '../pack-library/words/pack-path.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { icon, notice } from '../../platform/ui/parts.ts';
import { href } from '../../platform/ui/address.ts';
import { t } from '../../platform/ui/settings.ts';
import { watch } from '../../platform/ui/signal.ts';
import { number, optionalChoice, screen, text, tick } from '../../steps/kit/forms/controls.ts';
import { chaptersSection } from './chapters-section.ts';
import type { Draft } from './draft.ts';
import { faultsOfTab } from './fault-list.ts';
import { Field } from '../../steps/kit/forms/field.ts';
import { fileEditor } from '../../steps/kit/forms/file-editor.ts';
import { filesSection, wordsSection } from './files-section.ts';
import { rarely } from '../../steps/kit/forms/lists.ts';

/** Where the pack stands among a learner's lessons. */
function pathControls(fields: Field): unknown {
  const levels = LEVELS.map((value) => ({ value, label: t(levelText[value]) }));
  const others = packCovers()
    .filter(({ id }) => id !== fields.at('id').value)
    .map(({ id, title }) => ({ value: id, label: local(title) }));
  return [
    optionalChoice(t(studioText.level), levels)(fields.at('level')),
    optionalChoice(t(studioText.after), others)(fields.at('after')),
  ];
}

/** What belongs to the pack as a whole. */
@customElement('ap-pack-editor')
export class ApPackEditor extends ApElement {
  @property({ attribute: false }) draft!: Draft;
  @state() opened: string | undefined;
  private wasBroken = false;

  constructor() {
    super();
    watch(this, () => this.draft);
    watch(this, () => packLibrary);
  }

  override render(): unknown {
    const { draft } = this;
    this.wasBroken ||= isBrokenYaml(draft.files, PACK_YAML);
    if (this.wasBroken) {
      return html`<div class="stack studio-main">
        ${notice('warning', t(studioText.brokenFile))}${fileEditor(draft, PACK_YAML, PACK_YAML)}
      </div>`;
    }
    const fields = new Field(draft, PACK_YAML);
    const [first] = stepIdsOf(draft.files);
    return html`<div class="stack studio-main studio-narrow">
      <h2>${t(studioText.about)}</h2>
      ${faultsOfTab(draft)} ${text(t(studioText.packTitle))(fields.at('title'))}
      ${text(t(studioText.description), { rows: 2, isOptional: true })(fields.at('description'))}
      ${this.renderLanguages()} ${screen(t(studioText.picture), false)(fields.at('picture'))}
      ${chaptersSection(this)} ${rarely(() => this.renderRest(fields))(fields)}
      ${first && html`<div class="studio-onward"><a class="button primary" href=${href('studio', draft.key, 'step', first)}>${t(studioText.toFirstStep)}${icon(ArrowRight)}</a></div>`}
    </div>`;
  }

  private renderLanguages(): unknown {
    const languages = languagesOf(this.draft.files);
    const one = (language: Locale): unknown => {
      const isOn = languages.includes(language);
      const change = (): void =>
        this.draft.change((files) => (isOn ? removeLanguage : addLanguage)(files, language));
      return tick(LOCALE_NAMES[language], isOn, change, isOn && languages.length === 1);
    };
    return html`<fieldset class="studio-ticks">
      <legend>${t(studioText.languages)}</legend>
      ${LOCALES.map(one)}
      <p class="muted small studio-wide">${t(studioText.languagesHelp)}</p>
    </fieldset>`;
  }

  private renderRest(fields: Field): unknown {
    const { files } = this.draft;
    const ids = stepIdsOf(files);
    const shared = Object.keys(files).filter(
      (path) => !ids.some((id) => path.toLowerCase().startsWith(`${id}/`)),
    );
    return [
      number(t(studioText.version), 1)(fields.at('version')),
      pathControls(fields.inFormat(FORMAT_WITH_LEVEL)),
      wordsSection(fields.at('words')),
      filesSection(this, shared.sort()),
    ];
  }
}
