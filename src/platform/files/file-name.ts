const FALLBACK = 'aprinde';
/** Most file systems allow 255 bytes, and a character takes up to four. */
const MAX_CHARACTERS = 60;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i;

/** A download name that every system accepts. `extension` may come with or without its dot. */
export function fileNameFor(name: string, extension: string): string {
  const ending = `.${extension.replace(/^\./, '')}`;
  const bare = name.toLowerCase().endsWith(ending.toLowerCase()) ? name.slice(0, -ending.length) : name;
  const safe = bare.normalize('NFC').replace(/[\p{C}\s<>:"/\\|?*]+/gu, ' ');
  const stem = Array.from(safe.replace(/^[. ]+/, ''))
    .slice(0, MAX_CHARACTERS)
    .join('')
    .replace(/[. ]+$/, '');
  return (stem.replace(WINDOWS_DEVICE, '$1_') || FALLBACK) + ending;
}
