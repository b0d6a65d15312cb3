// The build gives markdown-it these in place of two libraries that are half of its size.

/** The browser knows every entity. markdown-it hands over one at a time, and only letters and digits. */
export function decodeHTMLStrict(entity: string): string {
  const decoded = new DOMParser().parseFromString(`<p>${entity}`, 'text/html').body.textContent;
  // A browser also reads the start of `&notes;` as `&not`.
  return decoded.length > 2 ? entity : decoded;
}

/** Bare addresses are never made into links. */
export class LinkifyIt {}
