import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import {
  BookOpen,
  FolderOpen,
  Gamepad2,
  GraduationCap,
  Lightbulb,
  Menu,
  Moon,
  Settings,
  Sun,
  Swords,
} from 'lucide';
import { appText } from '../platform/ui/words/app.ts';
import { LOCALE_NAMES, LOCALES, type Locale } from '../platform/i18n/locale.ts';
import { attempt } from '../platform/ui/dialog.ts';
import { ApElement } from '../platform/ui/element.ts';
import { icon, iconButton, valueOf } from '../platform/ui/parts.ts';
import { address, href } from '../platform/ui/address.ts';
import { colourSymbols, locale, t, textScale, textSize, theme } from '../platform/ui/settings.ts';
import { watch } from '../platform/ui/signal.ts';
import { isShared } from '../platform/storage/people-visit.ts';
import { peopleChanges } from '../platform/ui/visit.ts';
import './people/ap-person-button.ts';
import { learner } from './learner.ts';

const PLACES = [
  { path: 'lessons', label: appText.lessons, shape: Lightbulb },
  { path: 'programs', label: appText.myPrograms, shape: FolderOpen },
  { path: 'gallery', label: appText.gallery, shape: Gamepad2 },
  { path: 'online', label: appText.online, shape: Swords },
  { path: 'reference', label: appText.reference, shape: BookOpen },
  { path: 'teachers', label: appText.teachers, shape: GraduationCap },
];

@customElement('ap-header')
export class ApHeader extends ApElement {
  /** Where the header is narrow, the places are behind a button. */
  @state() private showsPlaces = false;

  constructor() {
    super();
    watch(this, () => address);
    watch(this, () => peopleChanges);
    watch(this, () => theme);
    watch(this, () => learner);
    watch(this, () => textSize);
    watch(this, () => colourSymbols);
  }

  protected override willUpdate(): void {
    const { dataset, style } = document.documentElement;
    dataset.symbols = colourSymbols.value;
    style.setProperty('--text-scale', String(textScale()));
  }

  override render(): unknown {
    const isDark = theme.value === 'dark';
    const switchTheme = (): void => {
      theme.value = isDark ? 'light' : 'dark';
    };
    const showPlaces = (isShown: boolean): void => {
      this.showsPlaces = isShown;
    };
    const showSettings = (): Promise<void> =>
      attempt(async () => (await import('./settings-dialog.ts')).showSettings());
    return html`<header class="${isShared() ? 'shared' : ''} ${this.showsPlaces ? 'open' : ''}">
      <a class="brand" href=${href()}
        ><img src="icon.svg" alt="" width="28" height="28" /><span>Aprinde</span></a
      >
      <button
        type="button"
        class="button quiet places"
        aria-expanded=${this.showsPlaces}
        @click=${() => showPlaces(!this.showsPlaces)}
      >
        ${icon(Menu)}${t(appText.menu)}
      </button>
      <nav class="grow" aria-label=${t(appText.places)} @click=${() => showPlaces(false)}>
        ${PLACES.map(
          ({ path, label, shape }) =>
            html`<a
              class="button quiet"
              href=${href(path)}
              title=${t(label)}
              aria-current=${address.value.join() === path ? 'page' : nothing}
              >${icon(shape)}<span>${t(label)}</span></a
            >`,
        )}
      </nav>
      ${learner.value?.status()}<ap-person-button></ap-person-button>
      <select
        class="field bare"
        aria-label=${t(appText.language)}
        @change=${(event: Event) => {
          locale.value = valueOf(event) as Locale;
        }}
      >
        ${LOCALES.map((code) => html`<option value=${code} lang=${code} ?selected=${code === locale.value}>${LOCALE_NAMES[code]}</option>`)}
      </select>
      ${iconButton(isDark ? Sun : Moon, t(isDark ? appText.lightTheme : appText.darkTheme), switchTheme, { look: 'quiet theme-switch' })}
      ${iconButton(Settings, t(appText.settings), showSettings)}
    </header>`;
  }
}
