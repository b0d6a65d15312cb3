/**
 * The font of `AprindeText`. In each strip the first line names the characters, and each is as wide as its
 * drawing. All digits have one width, so that a score does not shift as it grows.
 */
const STRIPS = [
  String.raw`
0   1   2   3   4   5   6   7   8   9
### .#. ### ### #.# ### ### ### ### ###
#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#
#.# .#. ### .## ### ### ### ..# ### ###
#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#
### ### ### ### ..# ### ### ..# ### ###`,
  String.raw`
A   B   C   D   E   F   G    H   I   J   K   L   M
.#. ##. .## ##. ### ### .### #.# ### ..# #.# #.. #...#
#.# #.# #.. #.# #.. #.. #... #.# .#. ..# #.# #.. ##.##
### ##. #.. #.# ##. ##. #.## ### .#. ..# ##. #.. #.#.#
#.# #.# #.. #.# #.. #.. #..# #.# .#. #.# #.# #.. #...#
#.# ##. .## ##. ### #.. .##. #.# ### .#. #.# ### #...#`,
  String.raw`
N    O   P   Q    R   S   T   U   V   W     X   Y   Z
#..# .#. ##. .##. ##. .## ### #.# #.# #...# #.# #.# ###
##.# #.# #.# #..# #.# #.. .#. #.# #.# #...# #.# #.# ..#
#.## #.# ##. #..# ##. .#. .#. #.# #.# #.#.# .#. .#. .#.
#..# #.# #.. #.#. #.# ..# .#. #.# #.# ##.## #.# .#. #..
#..# .#. #.. .#.# #.# ##. .#. ### .#. #...# #.# .#. ###`,
  // Nothing is drawn below a text's corner, so a letter with a tail makes room for it.
  String.raw`
Ș    Ț   Ç   Œ     Æ     «     »     €    ° ×   ♥     ←     →     ↑     ↓
.### ### .## .#### .#### ..... ..... .### # ... .#.#. ..#.. ..#.. ..#.. ..#..
##.. .#. #.. #.#.. #.#.. .#..# #..#. ###. . #.# ##### .#... ...#. .###. ..#..
..## .#. #.. #.### ##### #..#. .#..# #... . .#. ##### ##### ##### #.#.# #.#.#
###. ... .## #.#.. #.#.. .#..# #..#. ###. . #.# .###. .#... ...#. ..#.. .###.
.#.. .#. .#. .#### #.### ..... ..... .### . ... ..#.. ..#.. ..#.. ..#.. ..#..`,
  String.raw`
. ,  : ;  ! ?   ' "   +   -   =   *   /   \   <   >   (  )  [  ]  _   |
. .. . .. # ##. # #.# ... ... ... #.# ..# #.. ..# #.. .# #. ## ## ... #
. .. # .# # ..# # #.# .#. ... ### .#. ..# #.. .#. .#. #. .# #. .# ... #
. .. . .. # .#. . ... ### ### ... #.# .#. .#. #.. ..# #. .# #. .# ... #
. .# # .# . ... . ... .#. ... ### ... #.. ..# .#. .#. #. .# #. .# ... #
# #. . #. # .#. . ... ... ... ... ... #.. ..# ..# #.. .# #. ## ## ### #`,
  String.raw`
%   #     &    @     $   ^   ~    {   }
#.# .#.#. .#.. .###. .## .#. .... .## ##.
..# ##### #.#. #...# ##. #.# .#.# .#. .#.
.#. .#.#. .#.. #.### ### ... #.#. ##. .##
#.. ##### #.## #.##. .## ... .... .#. .#.
#.# .#.#. .##. .#... ##. ... .... .## ##.`,
];

/** By the combining character: grave, acute, circumflex, tilde, breve and diaeresis. */
const ACCENTS: Record<string, string[]> = {
  '\u0300': ['#..', '.#.'],
  '\u0301': ['..#', '.#.'],
  '\u0302': ['.#.', '#.#'],
  '\u0303': ['###'],
  '\u0306': ['#.#', '###'],
  '\u0308': ['#.#'],
};

/** Characters that are drawn as the first of their group. Older Romanian keyboards give Ş and Ţ with a cedilla. */
const LOOK_ALIKES = ['ȘŞ', 'ȚŢ', "'‘’`", '"„“”', '-–—−', '♥❤'];

const SPACE = ['..'];
const UNKNOWN = ['###', '###', '###', '###', '###'];

const drawings = new Map<string, string[]>();
for (const strip of STRIPS) {
  const [names = '', ...rows] = strip.trim().split('\n');
  for (const [index, name] of names.split(/ +/).entries()) {
    drawings.set(
      name,
      rows.map((row) => row.split(' ')[index] ?? ''),
    );
  }
}

/** A character's rows from the top, in which `#` is lit. None for one that takes no room. */
export function rowsOfCharacter(character: string): string[] {
  if (/\s/.test(character)) return SPACE;
  if (/[\u0300-\u036f]|[\u200b-\u200d]|\ufe0f/.test(character)) return [];
  const capital = character.toUpperCase();
  const whole = drawings.get(LOOK_ALIKES.find((group) => group.includes(capital))?.[0] ?? capital);
  if (whole) return whole;
  const [letter = '', accent = ''] = capital.normalize('NFD');
  const rows = drawings.get(letter) ?? UNKNOWN;
  return rows !== UNKNOWN && ACCENTS[accent] ? [...ACCENTS[accent], '', ...rows] : rows;
}
