import { COLOURS } from '../../../sandbox/colours.ts';
import { colourText } from '../words/colours.ts';
import { plain } from './spelling.ts';

function table(words: Record<string, string>): (word: string) => string | undefined {
  const pairs = Object.entries(words).flatMap(([ours, theirs]) =>
    theirs.split(' ').map((word) => [word, ours] as const),
  );
  const meanings = new Map(pairs);
  return (word) => meanings.get(plain(word));
}

/** JavaScript for a word of school pseudo-code or of another language. `cât timp` is looked up as one word. */
export const keywordFor = table({
  if: 'daca',
  else: 'altfel',
  'else if': 'elif elseif',
  while: 'cattimp cat_timp',
  for: 'pentru',
  do: 'repeta',
  function: 'functie functia subprogram procedura procedure def',
  return: 'returneaza intoarce',
  let: 'fie variabila intreg',
  true: 'adevarat',
  false: 'fals',
  '&&': 'si and',
  '||': 'sau or',
  '%': 'mod',
  '!': 'not',
});

export const colourFor = table({
  ...Object.fromEntries(
    COLOURS.map((colour) => [colour, `${colourText[colour].en} ${colourText[colour].fr}`]),
  ),
  GRI: 'grey gray gris',
  TURCOAZ: 'turquoise cyan',
  VIOLET: 'purple mov mauve',
  MARO: 'brown marron brun',
});

export const callFor = table({
  Scrie: 'print println printf write writeln afiseaza afficher say spune dire',
});
