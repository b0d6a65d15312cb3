import { html, type TemplateResult } from 'lit';
import { encode } from 'uqr';

/** Denser codes exist, but a phone cannot read them off a projector. */
const LONGEST_TEXT = 1800;

/** Gives nothing for a text that does not fit. */
export function qrCode(text: string, label: string): TemplateResult | undefined {
  if (text.length > LONGEST_TEXT) return undefined;
  const { data, size } = encode(text, { ecc: 'L', border: 3 });
  const squares = data
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
    .join('');
  return html`<svg
    class="qr-code"
    role="img"
    aria-label=${label}
    viewBox="0 0 ${size} ${size}"
    width=${Math.max(180, 3 * size)}
    shape-rendering="crispEdges"
  >
    <rect width=${size} height=${size} fill="#fff" />
    <path d=${squares} fill="#000" />
  </svg>`;
}
