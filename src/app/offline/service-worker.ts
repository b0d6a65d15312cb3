import { clientsClaim } from 'workbox-core';
import { precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { NetworkFirst } from 'workbox-strategies';
import { fetchClassroomFiles, isFetchedOnDemand } from './classroom-files.ts';
import { TAKE_OVER } from './take-over.ts';

/** Filled in by the build. */
declare const SITE_FILES: PrecacheEntry[];

// The project is typed for pages, which have neither of these.
declare function skipWaiting(): Promise<void>;
type InstallEvent = Event & { waitUntil(work: Promise<unknown>): void };

const siteUrl = new URL('.', location.href).href;

// Answers are kept with their headers, so a page from the cache is as isolated and as restricted as a fresh one.
precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });

// Lessons wait for the list of packs, and a school's network may neither answer nor refuse.
const classroom = new NetworkFirst({
  cacheName: `aprinde-classroom-v1-${siteUrl}`,
  networkTimeoutSeconds: 4,
});
registerRoute(
  ({ url }) => url.href.startsWith(siteUrl) && isFetchedOnDemand(url.href.slice(siteUrl.length)),
  classroom,
);
addEventListener('install', (event) => {
  (event as InstallEvent).waitUntil(fetchClassroomFiles((request) => classroom.handle({ event, request })));
});

// The tab of the first visit can then go offline without a reload.
clientsClaim();

// A new version waits until a user asks for it, or until the last old tab is closed.
addEventListener('message', ({ data }) => {
  if (data === TAKE_OVER) void skipWaiting();
});
