const START = '<metadata id="aprinde-class-table-1">';
const END = '</metadata>';

/** A picture shortens long lines and leaves out whole columns, so an exported one carries its table as CSV. */
export function svgWithCsv(svg: string, csv: string): string {
  // XML has no way to write most control characters, lone surrogates or noncharacters.
  const escaped = csv
    .replace(/(?![\r\n])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ')
    .replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return svg.replace(/(?=<\/svg>\s*$)/, () => START + escaped + END);
}

export function csvInSvg(svg: string): string | undefined {
  const start = svg.indexOf(START);
  if (start < 0) return undefined;
  return svg
    .slice(start + START.length, svg.indexOf(END, start))
    .replace(/&#(38|60|62);/g, (_, code: string) => String.fromCharCode(Number(code)));
}
