export type Attributes = Readonly<Record<string, string | number>>;

/** XML has no way to write control characters, lone surrogates or noncharacters. */
export function escaped(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ')
    .replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export function rounded(value: number): number {
  return Math.round(value * 10) / 10;
}

/** `inner` is markup: a text has to be `escaped` first. */
export function tag(name: string, attributes: Attributes, inner = ''): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? rounded(value) : escaped(value)}"`,
  );
  return `<${name}${written.join('')}>${inner}</${name}>`;
}
