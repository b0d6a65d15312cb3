import { createElement, Paintbrush } from 'lucide';
import { findPictures, type PictureLiteral } from '../../language/assist/pictures.ts';
import { attempt } from '../../platform/ui/dialog.ts';
import { t } from '../../platform/ui/settings.ts';
import type { LiteralWidget } from '../editor/literal-widgets.ts';
import { pictureCanvas } from '../stage/pixels.ts';
import { literalButton, type Code } from './literal-kind.ts';
import { pictureText } from './words/pictures.ts';

const MOST_THUMBNAILS = 200;

async function paint(code: Code, picture: PictureLiteral): Promise<void> {
  const { paintPicture } = await import('./picture-dialog.ts');
  paintPicture(code, picture);
}

/** A thumbnail before each picture, which opens the painter. */
export function pictureWidgets(code: Code): LiteralWidget[] {
  const label = t(code.isReadOnly ? pictureText.picture : pictureText.paint);
  return findPictures(code.tokens)
    .slice(0, MOST_THUMBNAILS)
    .map((picture) => {
      const onClick = (): void => void attempt(() => paint(code, picture));
      return literalButton(
        picture,
        label,
        picture.rows.length > 0
          ? pictureCanvas(picture.rows)
          : createElement(Paintbrush, { 'aria-hidden': 'true' }),
        code.isReadOnly ? undefined : onClick,
      );
    });
}
