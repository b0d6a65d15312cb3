import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Upload } from 'lucide';
import { packPath } from '../../features/pack-library/pack-path.ts';
import { packPathText } from '../../features/pack-library/words/pack-path.ts';
import { openFiles } from '../../features/programs/open-files.ts';
import { setTitle } from '../../platform/ui/address.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { button } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import { appText } from '../../platform/ui/words/app.ts';
import { followPacks } from './home-progress.ts';

@customElement('ap-lessons-page')
export class ApLessonsPage extends ApElement {
  private readonly packs = followPacks(this);

  override render(): unknown {
    setTitle(t(appText.lessons));
    return html`<div class="page">
      <div class="page-head">
        <div>
          <h1>${t(appText.lessons)}</h1>
          <p class="muted">${t(packPathText.lead)}</p>
        </div>
        ${button(t(packPathText.teachersFile), openFiles, { icon: Upload })}
      </div>
      ${packPath(this.packs(), 2)}
    </div>`;
  }
}
