import { GutterMarker } from '@codemirror/view';

/** A CSS class on a line's number. */
export class MarginClass extends GutterMarker {
  constructor(override readonly elementClass: string) {
    super();
  }
}
