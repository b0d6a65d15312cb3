import type { Locale } from '../../platform/i18n/locale.ts';
import { demoText } from './words/demo.ts';

/** Fewer than three frames a second cost an old computer little, and do not count as flashing. */
export function demoSource(locale: Locale): string {
  return `// ${demoText.intro[locale]}
const culori = [VIOLET, ALBASTRU,
  VERDE, GALBEN, PORTOCALIU, ROSU];
let cx = 5.5, cy = 5.5, pas = 0;

function Curcubeu() {
  for (let x = 1; x <= 10; x++)
    for (let y = 1; y <= 10; y++) {
      let r = Math.hypot(x - cx, y - cy);
      let i = Math.floor(r + pas) % 6;
      Aprinde(x, y, culori[i]);
    }
  pas += 5;
}
Curcubeu();
Animeaza(Curcubeu, 350);
AscultaClic((x, y) => { cx = x; cy = y; });
`;
}

/** Shown until the engine has loaded, and to those who ask for less motion. A test holds it to the program. */
export const DEMO_FIRST_FRAME = [
  'LRRPPPPRRL',
  'RPPGGGGPPR',
  'RPGVVVVGPR',
  'PGVVAAVVGP',
  'PGVALLAVGP',
  'PGVALLAVGP',
  'PGVVAAVVGP',
  'RPGVVVVGPR',
  'RPPGGGGPPR',
  'LRRPPPPRRL',
];
