import type { Finding } from '../finding.ts';
import type { BrokenProgram } from './broken-program.ts';
import { countingLoop, outsideTexts, translateLines, type Translation } from './line-translation.ts';

const HEADING = /^(?:(if|elif|while|for|def) .*|else):$/;
const F_TEXT = /(?<=[(,=] ?)f(["'])(.*?)\1/g;
const WORDS = new Map(
  Object.entries({ and: '&&', or: '||', True: 'true', False: 'false', None: 'null', print: 'Scrie' }),
);

function expression(code: string): string {
  const joined = code.replace(F_TEXT, (_, mark: string, text: string) =>
    (
      mark +
      text.replace(
        /\{([^}]*)\}/g,
        (_, value: string) => `${mark} + ${/^\w+$/.test(value) ? value : `(${value})`} + ${mark}`,
      ) +
      mark
    ).replace(/ \+ (""|'')$/, ''),
  );
  return outsideTexts(joined, (part) =>
    part
      .replace(/(?<![\p{L}\w.])\w+/gu, (word) => WORDS.get(word) ?? word)
      .replace(/\blen\((\w+)\)/g, '$1.length')
      .replace(/\bnot (\w+)(?=\s*(?:$|&&|\|\||\)))/g, '!$1')
      .replace(/^(\w+ = )(\w+) ?\/\/ ?(\d+)$/, '$1Math.floor($2 / $3)'),
  );
}

function loop(name: string, values: string): string {
  const bounds = /^range ?\((.*)\)$/.exec(values)?.[1]?.split(/,\s*(?![^(]*\))/);
  if (!bounds) return `for (const ${name} of ${values})`;
  const [from = '', to, step] = bounds.length === 1 ? ['0', ...bounds] : bounds;
  return countingLoop(name, from, `${step?.startsWith('-') ? '>' : '<'} ${to}`, step);
}

function heading(code: string): Translation | undefined {
  const [, name, values] =
    /^for \(?(?:let |var |const )?(\S+) in (.*)$/.exec(code.startsWith('for (') ? code.slice(0, -1) : code) ??
    [];
  if (name && values) return { code: loop(name, values) };
  const [, keyword, rest = ''] = /^(\w+) ?(.*)$/.exec(code) ?? [];
  if (keyword === 'def') return { code: `function ${rest}` };
  if (keyword === 'else') return { code, closes: true };
  if (keyword === 'for') return { code };
  const condition = /^\([^()]*\)$/.test(rest) ? rest : `(${rest})`;
  return keyword === 'elif'
    ? { code: `else if ${condition}`, closes: true }
    : { code: `${keyword} ${condition}` };
}

/** The code of a line, and the comment after it. */
function partsOf(line: string): [code: string, comment?: string] {
  const [, code = line, comment] =
    /^((?:"[^"]*"|'[^']*'|[^#"'`/]|\/(?![/*]))*?)(?<!\S)#(?= |$)(.*)$/.exec(line) ?? [];
  return [code.trimEnd(), comment];
}

function translate(line: string): Translation | undefined {
  const [code, comment] = partsOf(line);
  if (HEADING.test(code)) {
    const head = heading(expression(code.slice(0, -1).trimEnd()));
    return head && { ...head, code: comment ? `${head.code} /*${comment} */` : head.code, opens: true };
  }
  if (/^for .* in range ?\(.*\{$/.test(code))
    return { code: `${heading(expression(code.slice(0, -1).trimEnd()))?.code} {` };
  return {
    code: [code !== 'pass' && expression(code), comment !== undefined && `//${comment}`]
      .filter(Boolean)
      .join(' '),
  };
}

/** Blocks after a colon, `range` and `#` comments. One fix rewrites them all. */
export function python(program: BrokenProgram): Finding | undefined {
  const isPython = (line: string): boolean => {
    const [code, comment] = partsOf(line);
    return (
      comment !== undefined ||
      (code.search(F_TEXT) >= 0 && !/["'`]/.test(code.slice(0, code.search(F_TEXT)))) ||
      HEADING.test(code) ||
      /^for [^(]* in range ?\(.*\{$/.test(code)
    );
  };
  return translateLines(program, 'python', isPython, translate);
}
