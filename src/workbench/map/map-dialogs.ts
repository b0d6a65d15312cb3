import { html, render } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { screenFromRows } from '../../../sandbox/screen.ts';
import { mapStyleText, mapText, shippedMapText } from './words/maps.ts';
import { generateMap, type MapStyle } from '../../maps/generate.ts';
import { MAP_LIMITS, mapFrom, widthOf, type GridMap } from '../../maps/grid.ts';
import { SHIPPED_MAPS } from '../../maps/shipped.ts';
import { showDialog } from '../../platform/ui/dialog.ts';
import '../stage/ap-led-screen.ts';
import { ledPicture } from '../stage/led-picture.ts';
import { t } from '../../platform/ui/settings.ts';

type Take = (map: GridMap) => void;

export function chooseReadyMap(take: Take, stepMap?: GridMap): void {
  const shipped = Object.entries(SHIPPED_MAPS).map(([id, make]) => ({
    name: t(shippedMapText[id as keyof typeof SHIPPED_MAPS]),
    map: make(),
  }));
  const all = [...(stepMap ? [{ name: t(mapText.stepMap), map: stepMap }] : []), ...shipped];
  showDialog(t(mapText.ready), (close) => {
    const choice = ({ name, map }: (typeof all)[number]): unknown => {
      const choose = (): void => {
        close();
        take(map);
      };
      return html`<button type="button" class="map-choice" @click=${choose}>
        ${ledPicture(map)}<b>${name}</b><span class="muted small">${widthOf(map)} × ${map.length}</span>
      </button>`;
    };
    return html`<div class="map-choices">${all.map(choice)}</div>`;
  });
}

function mapOfForm(form: HTMLFormElement): GridMap {
  const data = new FormData(form);
  const style = data.get('style') as MapStyle | 'empty';
  const [width, height, seed] = [
    Number(data.get('width')),
    Number(data.get('height')),
    Number(data.get('seed')),
  ];
  return style === 'empty'
    ? mapFrom(width, height, () => false)
    : generateMap({ style, width, height, seed });
}

function preview(form: Element | undefined): void {
  if (!(form instanceof HTMLFormElement) || !form.checkValidity()) return;
  const picture = html`<ap-led-screen isMap .screen=${screenFromRows(mapOfForm(form))}></ap-led-screen>`;
  render(picture, form.querySelector('.map-preview') as HTMLElement);
}

export function createMap(take: Take): void {
  const number = (name: 'width' | 'height' | 'seed', first: number, most: number): unknown =>
    html`<label class="labelled"
      ><span>${t(mapText[name])}</span
      ><input class="field" type="number" required name=${name} min="1" max=${most} value=${first}
    /></label>`;
  showDialog(t(mapText.create), (close) => {
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      close();
      take(mapOfForm(event.target as HTMLFormElement));
    };
    return html`<form
      class="stack"
      @submit=${submit}
      @input=${({ currentTarget }: Event) => preview(currentTarget as Element)}
      ${ref((form) => queueMicrotask(() => preview(form)))}
    >
      <div class="map-recipe">
        <label class="labelled"
          ><span>${t(mapText.style)}</span>
          <select class="field" name="style">
            ${Object.entries(mapStyleText).map(([style, name]) => html`<option value=${style} ?selected=${style === 'walls'}>${t(name)}</option>`)}
          </select></label
        >
        ${number('width', 20, MAP_LIMITS.side)}${number('height', 20, MAP_LIMITS.side)}${number('seed', 1, 999_999_999)}
      </div>
      <p class="muted small">${t(mapText.seedHelp, { side: MAP_LIMITS.side })}</p>
      <div class="map-preview"></div>
      <button class="button primary">${t(mapText.use)}</button>
    </form>`;
  });
}
