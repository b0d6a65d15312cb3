import type { GalleryProgram } from './gallery-program.ts';

/** Loads the gallery only when it is asked for. */
export async function findInGallery(id: string): Promise<GalleryProgram | undefined> {
  return (await import('./gallery.ts')).GALLERY.find((candidate) => candidate.id === id);
}
