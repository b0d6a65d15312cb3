import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A folder of the installed package. The built command lies one level below the package's root. */
export function packagePath(name: 'dist' | 'lessons' | 'model-tests'): string {
  return join(dirname(fileURLToPath(import.meta.url)), '..', name);
}
