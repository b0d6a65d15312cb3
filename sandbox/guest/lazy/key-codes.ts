import { codesOfKey } from '../../key-codes.ts';

export function create(): typeof codesOfKey {
  return codesOfKey;
}
