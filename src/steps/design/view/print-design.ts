import { html, render } from 'lit';
import { printAlone } from '../../../platform/ui/print.ts';
import type { Design } from '../model/design.ts';
import { designView } from './design-view.ts';

const SMALLEST_SCALE = 0.05;

/** Prints a design alone, shrunk as far as it takes to fit one page. */
export function printDesign(design: Design, title: string): void {
  document.querySelector('.design-sheet')?.remove();
  const sheet = document.body.appendChild(document.createElement('div'));
  sheet.className = 'design-sheet';
  render(
    html`<div>
      <h1>${title}</h1>
      ${designView(design)}
    </div>`,
    sheet,
  );
  const content = sheet.firstElementChild as HTMLElement;
  for (let scale = 1; scale > SMALLEST_SCALE; scale *= 0.92) {
    content.style.setProperty('--scale', String(scale));
    if (content.offsetHeight * scale <= sheet.clientHeight) break;
  }
  printAlone(sheet);
}
