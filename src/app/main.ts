import '../platform/polyfills.ts';
import './zod-without-eval.ts';
import './worker-script.ts';
import './senders.ts';
import '../platform/ui/styles/fonts.css';
import '../platform/ui/styles/tokens.css';
import '../platform/ui/styles/base.css';
import '../platform/ui/styles/controls.css';
import '../platform/ui/styles/pages.css';
import './ap-app.ts';
import type { ApApp } from './ap-app.ts';
import { fetchAhead } from './offline/fetch-ahead.ts';
import { ignoreRepeatedPresses } from '../platform/ui/repeated-presses.ts';
import { watchVersion } from '../platform/ui/site-version.ts';
import { watchVisit } from '../platform/ui/visit.ts';
import { whenIdle } from './offline/when-idle.ts';

ignoreRepeatedPresses();
watchVersion();
watchVisit();

// None of this is needed for the first page, and a page works without it.
document
  .querySelector<ApApp>('ap-app')
  ?.firstOpening.then(() => import('./people/start-people.ts'))
  .catch(console.error);

// Plain http has no service workers, and a private window may refuse them. The site then just needs its network.
async function loadAhead(): Promise<void> {
  if ('serviceWorker' in navigator) await (await import('./offline/keep-offline.ts')).keepOffline();
  else await fetchAhead();
}

if (import.meta.env.PROD) whenIdle(() => void loadAhead().catch(() => undefined));
