import { RELAY_NOTICE_PATH } from '../../features/online/protocol.ts';

/** What lies there is fetched only when a teacher's page asks for it. */
export const TEACHER_FOLDER = 'for-teachers/';

/** Whether a path of the site is answered by `aprinde serve` itself, and so can change without a new build. */
function isAboutClassroom(path: string): boolean {
  return path === RELAY_NOTICE_PATH || path.startsWith('packs/');
}

export function isFetchedOnDemand(path: string): boolean {
  return isAboutClassroom(path) || path.startsWith(TEACHER_FOLDER);
}

/** Asks for each of those that a lesson needs, so that a teacher's lesson not yet visited opens offline too. */
export async function fetchClassroomFiles(load: (path: string) => Promise<Response>): Promise<void> {
  try {
    const packs = (await (await load('packs/_index.json')).json()) as { url: string }[];
    for (const path of [RELAY_NOTICE_PATH, ...packs.map(({ url }) => url)]) await (await load(path)).blob();
  } catch {
    // The next visit tries again.
  }
}
