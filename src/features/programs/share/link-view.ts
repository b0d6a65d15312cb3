import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { QrCode } from 'lucide';
import { reachOf } from '../../../platform/reach.ts';
import { icon, notice } from '../../../platform/ui/parts.ts';
import { qrCode } from '../../../platform/ui/qr-code.ts';
import { locale, t } from '../../../platform/ui/settings.ts';
import './share.css';
import { reachText, shareText } from './words.ts';

/** Says from where a link opens. */
export function reachNotice(link: string): unknown {
  const reach = reachOf(link);
  return notice(reach === 'computer' ? 'warning' : 'info', t(reachText[reach]));
}

function codeOrReason(link: string): unknown {
  const isLocal = reachOf(link) === 'computer';
  const code = isLocal ? undefined : qrCode(link, t(shareText.qrCode));
  return (
    code ??
    html`<p class="muted small no-qr-code">
      ${icon(QrCode)}${t(isLocal ? shareText.noCodeHere : shareText.tooLongForCode)}
    </p>`
  );
}

/** `content`, with the link's QR code beside it, or the reason why it has none. */
export function withQrCode(link: string, content: unknown): unknown {
  return html`<div class="with-qr-code">
    <div class="stack">${content}</div>
    ${guard([link, locale.value], () => codeOrReason(link))}
  </div>`;
}
