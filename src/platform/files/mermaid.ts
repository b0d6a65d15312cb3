/** Whatever Mermaid could take for its own syntax, or for HTML, is written as an entity. */
export function mermaidText(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[^\p{L}\p{M}\p{N} _,.[\]]|(?<=direction) /gu, (sign) => `#${sign.codePointAt(0)};`);
}
