import { svg, type SVGTemplateResult } from 'lit';
import type { Colour } from '../../../sandbox/colours.ts';
import './colour-symbols.css';

interface ColourSymbol {
  /** A path that starts from a lamp's centre, where a point is one unit wide. */
  readonly shape: string;
  readonly ink: string;
}

const [LIGHT, DARK] = ['#ffffff', '#14151d'];

/** None looks like an X or a 0, which games draw in any colour. An unlit point stays empty. */
export const COLOUR_SYMBOLS: Record<Colour, ColourSymbol> = {
  ALB: { shape: '', ink: DARK },
  NEGRU: { shape: 'm-.1 0a.1 .1 0 0 0 .2 0a.1 .1 0 0 0-.2 0z', ink: LIGHT },
  ROSU: { shape: 'm0-.3l.28 .48h-.56z', ink: LIGHT },
  VERDE: { shape: 'm0-.3l.22 .3l-.22 .3l-.22-.3z', ink: DARK },
  ALBASTRU: { shape: 'm-.21-.21h.42v.42h-.42z', ink: LIGHT },
  GRI: { shape: 'm-.28-.07h.56v.14h-.56z', ink: DARK },
  GALBEN: { shape: 'm-.07-.28h.14v.21h.21v.14h-.21v.21h-.14v-.21h-.21v-.14h.21z', ink: DARK },
  TURCOAZ: { shape: 'm-.19-.25h.12v.5h-.12zm.26 0h.12v.5h-.12z', ink: DARK },
  PORTOCALIU: { shape: 'm-.24-.24h.24v.24h.24v.24h-.24v-.24h-.24z', ink: DARK },
  VIOLET: { shape: 'm.16-.27l.11 .11l-.43 .43l-.11-.11z', ink: LIGHT },
  ROZ: { shape: 'm0 .28l-.25-.29a.135 .135 0 0 1 .25-.13a.135 .135 0 0 1 .25 .13z', ink: DARK },
  MARO: { shape: 'm-.25-.19h.5v.12h-.5zm0 .26h.5v.12h-.5z', ink: LIGHT },
};

/** A colour's symbol at each of some centres, written as `M3 4`. The style sheet shows it when the setting is on. */
export function symbolsAt(colour: Colour, centres: readonly string[]): SVGTemplateResult {
  const { shape, ink } = COLOUR_SYMBOLS[colour];
  return svg`<path class="colour-symbol" fill=${ink} d=${shape && centres.map((centre) => centre + shape).join('')} />`;
}
