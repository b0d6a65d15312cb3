/** Every limit on a run. docs/programs.md explains them to users. */
export const LIMITS = {
  sourceBytes: 1024 * 1024,
  memoryBytes: 64 * 1024 * 1024,
  /** Open calls of recursive functions. Past the first levels, they take nothing of the stack. */
  recursiveCalls: 12_000,
  /** Some 700 nested calls. Twice as much overflows the Worker's own stack before QuickJS notices. */
  stackBytes: 128 * 1024,
  /** Steps (branches and calls) between two waits, where work is limited: on the command line and in checks. */
  stepsBetweenWaits: 160_000_000,
  /** The same for a whole run, so that many long handlers cannot add up to hours. */
  stepsPerRun: 2_000_000_000,
  /** Real time without a wait, after which the page names the busy loop. It ends nothing. */
  busyAfterMs: 1000,
  /** A day on the run's own clock: the latest time that `--until` or a script of keys may name. */
  clockMs: 86_400_000,
  /** Open calls of functions that may wait: the recursive ones, and more others than the stack could hold. */
  waitingCalls: 13_000,
  screenSide: 256,
  matrixCells: 4_000_000,
  timers: 1000,
  choices: 200,
  cardRows: 20,
  cardsInRow: 100,
  cardPictureSide: 16,
  scoreLines: 30,
  scoreColumns: 10,
  hertz: 20_000,
  melodyNotes: 500,
  /** How many of its newest notes a run is sure to remember. */
  loggedNotes: 50_000,
  /** Characters in a console line; a caption, a question and a choice have `captionLength`. */
  lineLength: 10_000,
  captionLength: 500,
  /** Characters in a line that is typed for `Citeste`. */
  typedLength: 1000,
  /** What one program keeps: how many values, the characters in a name, and those of all values as JSON. */
  keptValues: 100,
  keptNameLength: 50,
  keptCharacters: 20_000,
  warnings: 50,
  /** What a console keeps: half from its start and half from its end. */
  pageConsole: { lines: 1000, characters: 200_000 },
  scriptedConsole: { lines: 200_000, characters: 8_000_000 },
} as const;
