import { fetchClassroomFiles } from './classroom-files.ts';
import { checkVersion, update } from '../../platform/ui/site-version.ts';
import { TAKE_OVER } from './take-over.ts';

function offerWaitingVersion(registration: ServiceWorkerRegistration): void {
  // The first version to be installed replaces none.
  if (!registration.waiting || !registration.active) return;
  const apply = (): void => {
    const { waiting } = registration;
    if (!waiting) return location.reload();
    waiting.addEventListener('statechange', () => waiting.state === 'activated' && location.reload());
    waiting.postMessage(TAKE_OVER);
  };
  update.value = { kind: 'ready', apply };
}

/** Installs the service worker, and tells of its later versions. */
export async function keepOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  serviceWorker.addEventListener('controllerchange', () => void checkVersion());
  // The service worker keeps what passes through it.
  if (serviceWorker.controller) void fetchClassroomFiles((path) => fetch(path));

  const registration = await serviceWorker.register('service-worker.js');
  const offer = (): void => offerWaitingVersion(registration);
  const followInstalling = (): void => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', followInstalling);
  followInstalling();
  offer();
  // An installed app may stay open for weeks, and a browser looks for a new version only when a page loads.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}
