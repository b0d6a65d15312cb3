/** A program's code and its quoted texts, apart. No parser is used, since pages that have none need this. */
export interface SplitCode {
  /** With no comments, and with each text emptied. */
  readonly code: string;
  readonly texts: readonly string[];
}

export function splitCode(program: string, isPseudo = false): SplitCode {
  const texts: string[] = [];
  const comment = isPseudo ? /#.*/ : /\/\/.*|\/\*[^]*?\*\//;
  const pattern = new RegExp(`${comment.source}|(['"\`])((?:\\\\.|(?!\\1)[^\\\\\\n])*)\\1`, 'g');
  const code = program.replace(pattern, (_, quote?: string, text: string = '') => {
    if (quote) texts.push(text.replace(/\\(.)/g, '$1'));
    return quote ? '""' : '';
  });
  return { code, texts };
}
