import { html } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { ANY_SIGN } from '../../../sandbox/colours.ts';
import { LIMITS } from '../../../sandbox/limits.ts';
import {
  findPictures,
  pictureCode,
  repaintEdits,
  type PictureLiteral,
} from '../../language/assist/pictures.ts';
import { tokenize, withoutComments } from '../../language/assist/tokens.ts';
import { blankRows, resizeRows, sameRows, sizeOf, type Rows } from '../../packs/painting.ts';
import { showDialog } from '../../platform/ui/dialog.ts';
import { button } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import '../painter/ap-screen-painter.ts';
import type { ApScreenPainter } from '../painter/ap-screen-painter.ts';
import type { Code } from './literal-kind.ts';
import './picture-dialog.css';
import { pictureText } from './words/pictures.ts';

const NEW_SIDE = 8;

/** The text can change under an open painter, from another tab or the class server. Then the picture is looked for again. */
function writeBack({ text: before, editor }: Code, picture: PictureLiteral, rows: Rows): void {
  const { text } = editor;
  const written = before.slice(picture.start, picture.end);
  const [same] = findPictures(withoutComments(tokenize(text)))
    .filter(({ start, end }) => text.slice(start, end) === written)
    .sort((a, b) => Math.abs(a.start - picture.start) - Math.abs(b.start - picture.start));
  if (same) {
    editor.edit(repaintEdits(text, same, rows));
    editor.focus();
    return;
  }
  showDialog(
    t(pictureText.picture),
    () =>
      html`<p>${t(pictureText.gone)}</p>
        <textarea
          class="field picture-code"
          rows="10"
          readonly
          aria-label=${t(pictureText.picture)}
          .value=${pictureCode(rows)}
        ></textarea>`,
  );
}

/** Opens the painter. Only Cancel throws the painting away: any other way out writes it, as one edit that can be undone. */
export function paintPicture(code: Code, picture: PictureLiteral): void {
  const first = picture.rows.length > 0 ? picture.rows : blankRows(NEW_SIDE, NEW_SIDE, ANY_SIGN);
  const address = location.href;
  const painter = createRef<ApScreenPainter>();
  const fields = { width: createRef<HTMLInputElement>(), height: createRef<HTMLInputElement>() };
  const sides = ['width', 'height'] as const;
  let rows = first;

  const follow = ({ detail }: CustomEvent<Rows>): void => {
    rows = detail;
    for (const side of sides) fields[side].value?.setAttribute('value', String(sizeOf(rows)[side]));
    fields.width.value?.form?.reset();
  };
  const resize = (event: Event): void => {
    if (!(event.target as HTMLInputElement).reportValidity()) return;
    const [width = 1, height = 1] = sides.map((side) => {
      const field = fields[side].value;
      return field?.validity.valid ? field.valueAsNumber : sizeOf(rows)[side];
    });
    painter.value?.repaint(resizeRows(rows, width, height, ANY_SIGN));
  };
  const sizeField = (side: (typeof sides)[number]): unknown =>
    html`<label class="row"
      >${t(pictureText[side])}
      <input
        class="field"
        type="number"
        required
        min="1"
        max=${LIMITS.screenSide}
        value=${sizeOf(first)[side]}
        ${ref(fields[side])}
        @change=${resize}
    /></label>`;

  showDialog(
    t(pictureText.paint),
    (close) => {
      const cancel = (): void => {
        rows = first;
        close();
      };
      return html`<ap-screen-painter
          isPicture
          .rows=${first}
          ${ref(painter)}
          @change=${follow}
        ></ap-screen-painter>
        <div class="picture-foot">
          <form class="picture-size" @submit=${(event: Event) => event.preventDefault()}>
            ${sides.map(sizeField)}
          </form>
          ${button(t(pictureText.cancel), cancel)} ${button(t(pictureText.write), close, { look: 'primary' })}
        </div>`;
    },
    'picture-dialog',
    () => {
      if (!sameRows(rows, first) && location.href === address) writeBack(code, picture, rows);
    },
  );
}
