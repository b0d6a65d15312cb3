/** What an argument must be. The sandbox checks each kind in one place. */
export type ParameterKind =
  | 'coordinate'
  | 'colour'
  | 'size'
  | 'side'
  | 'length'
  | 'picture'
  | 'integer'
  | 'duration'
  | 'note'
  | 'melody'
  | 'handler'
  | 'event'
  | 'options'
  | 'cards'
  | 'scores'
  | 'player'
  | 'key'
  | 'name'
  | 'plain'
  | 'anything';

export interface Parameter {
  readonly name: string;
  readonly kind: ParameterKind;
  readonly optional?: true;
  /** Takes any number of arguments. */
  readonly rest?: true;
}

export type LibraryGroup = 'screen' | 'data' | 'input' | 'text' | 'time' | 'sound' | 'online';

/** What a call can do. Code that cares asks `callsThat`, and keeps no list of names. */
export type Trait =
  /** Lights points, or gives the screen another size. */
  | 'draws'
  /** Lights many points in one call. */
  | 'draws-shapes'
  /** Changes points, but only by turning them off. */
  | 'erases'
  /** Adds a line to the console. */
  | 'writes'
  | 'sets-caption'
  | 'shows-cards'
  | 'sounds'
  | 'listens-to-keys'
  | 'listens-to-clicks'
  /** Gives the name of the key that was pressed. */
  | 'reads-key'
  /** Says whether a key is down. */
  | 'reads-held-key'
  /** Keeps a value for later runs, or gives it back. */
  | 'remembers'
  /** Waits for a player's answer. */
  | 'asks'
  /** Returns only when time has passed. */
  | 'pauses'
  /** Waits for the clock, or starts a timer. */
  | 'uses-time'
  | 'uses-chance'
  | 'tells-players-apart';

export interface LibraryCall {
  readonly group: LibraryGroup;
  readonly traits: readonly Trait[];
  /** Said where the result has members that the editor can offer. */
  readonly returns?: 'array' | 'string';
  readonly parameters: readonly Parameter[];
}

const x = { name: 'x', kind: 'coordinate' } as const;
const y = { name: 'y', kind: 'coordinate' } as const;
const colour = { name: 'culoare', kind: 'colour', optional: true } as const;
const listener = { name: 'f', kind: 'handler', optional: true } as const;
const addressee = { name: 'jucator', kind: 'player', optional: true } as const;
const seat = { name: 'loc', kind: 'player' } as const;
const title = { name: 'titlu', kind: 'anything' } as const;
const noteLength = { name: 'ms', kind: 'duration', optional: true } as const;
const keptName = { name: 'nume', kind: 'name' } as const;
const event = { name: 'ev', kind: 'event' } as const;

/** The learner's library. Argument checks, completion, hover and the reference page all come from this table. */
export const LIBRARY = {
  Aprinde: {
    group: 'screen',
    traits: ['draws'],
    parameters: [x, y, colour],
  },
  Stinge: { group: 'screen', traits: ['erases'], parameters: [x, y] },
  Culoare: { group: 'screen', traits: [], returns: 'string', parameters: [x, y] },
  StingeTot: { group: 'screen', traits: ['erases'], parameters: [] },
  Ecran: {
    group: 'screen',
    traits: ['draws'],
    parameters: [
      { name: 'latime', kind: 'side' },
      { name: 'inaltime', kind: 'side' },
    ],
  },
  AprindeDreptunghi: {
    group: 'screen',
    traits: ['draws', 'draws-shapes'],
    parameters: [x, y, { name: 'latime', kind: 'length' }, { name: 'inaltime', kind: 'length' }, colour],
  },
  AprindeLinie: {
    group: 'screen',
    traits: ['draws', 'draws-shapes'],
    parameters: [
      { ...x, name: 'x1' },
      { ...y, name: 'y1' },
      { ...x, name: 'x2' },
      { ...y, name: 'y2' },
      colour,
    ],
  },
  AprindeImagine: {
    group: 'screen',
    traits: ['draws', 'draws-shapes'],
    parameters: [x, y, { name: 'imagine', kind: 'picture' }],
  },
  AprindeText: {
    group: 'screen',
    traits: ['draws', 'draws-shapes'],
    parameters: [x, y, { name: 'text', kind: 'anything' }, colour],
  },
  Vector: { group: 'data', traits: [], returns: 'array', parameters: [{ name: 'n', kind: 'size' }] },
  Matrice: {
    group: 'data',
    traits: [],
    returns: 'array',
    parameters: [
      { name: 'linii', kind: 'size' },
      { name: 'coloane', kind: 'size' },
    ],
  },
  Aleator: {
    group: 'data',
    traits: ['uses-chance'],
    parameters: [
      { name: 'min', kind: 'integer' },
      { name: 'max', kind: 'integer' },
    ],
  },
  Harta: { group: 'data', traits: [], returns: 'array', parameters: [] },
  Pastreaza: {
    group: 'data',
    traits: ['remembers'],
    parameters: [keptName, { name: 'valoare', kind: 'plain' }],
  },
  Aminteste: {
    group: 'data',
    traits: ['remembers'],
    parameters: [keptName, { name: 'altfel', kind: 'anything', optional: true }],
  },
  AscultaTaste: { group: 'input', traits: ['listens-to-keys'], parameters: [listener] },
  TastaApasata: { group: 'input', traits: ['reads-key'], returns: 'string', parameters: [event] },
  TastaTinuta: {
    group: 'input',
    traits: ['reads-held-key'],
    parameters: [{ name: 'tasta', kind: 'key' }, addressee],
  },
  AscultaClic: { group: 'input', traits: ['listens-to-clicks'], parameters: [listener] },
  Alege: {
    group: 'input',
    traits: ['asks'],
    parameters: [{ name: 'mesaj', kind: 'anything' }, { name: 'optiuni', kind: 'options' }, addressee],
  },
  Citeste: {
    group: 'input',
    traits: ['asks'],
    parameters: [{ name: 'mesaj', kind: 'anything', optional: true }, addressee],
  },
  Scrie: {
    group: 'text',
    traits: ['writes'],
    parameters: [{ name: 'valori', kind: 'anything', rest: true }],
  },
  Mesaj: {
    group: 'text',
    traits: ['sets-caption'],
    parameters: [{ name: 'text', kind: 'anything' }, addressee],
  },
  Arata: {
    group: 'text',
    traits: ['shows-cards'],
    parameters: [{ ...title, optional: true }, { name: 'carti', kind: 'cards', optional: true }, addressee],
  },
  ArataJucator: {
    group: 'text',
    traits: ['shows-cards'],
    parameters: [
      seat,
      { name: 'nume', kind: 'anything' },
      { name: 'jetoane', kind: 'cards', optional: true },
    ],
  },
  ArataLa: {
    group: 'text',
    traits: ['shows-cards'],
    parameters: [seat, title, { name: 'carti', kind: 'cards' }, addressee],
  },
  ArataScor: {
    group: 'text',
    traits: ['shows-cards'],
    parameters: [title, { name: 'linii', kind: 'scores' }],
  },
  Pauza: { group: 'time', traits: ['pauses', 'uses-time'], parameters: [{ name: 'ms', kind: 'duration' }] },
  Animeaza: {
    group: 'time',
    traits: ['uses-time'],
    parameters: [listener, { name: 'ms', kind: 'duration', optional: true }],
  },
  Sunet: {
    group: 'sound',
    traits: ['sounds'],
    parameters: [{ name: 'nota', kind: 'note' }, noteLength],
  },
  Melodie: {
    group: 'sound',
    traits: ['sounds'],
    parameters: [{ name: 'text', kind: 'melody', optional: true }, noteLength],
  },
  Jucator: { group: 'online', traits: ['tells-players-apart'], parameters: [event] },
  NumarJucatori: { group: 'online', traits: ['tells-players-apart'], parameters: [] },
  NumeJucator: {
    group: 'online',
    traits: ['tells-players-apart'],
    parameters: [
      { name: 'jucator', kind: 'player' },
      { name: 'altfel', kind: 'anything' },
    ],
  },
} as const satisfies Record<string, LibraryCall>;

export type LibraryName = keyof typeof LIBRARY;
export const LIBRARY_NAMES = Object.keys(LIBRARY) as LibraryName[];

/** The calls of release 1. This list never grows: what was written for that release may use any later name as its own. */
export const FIRST_CALLS: readonly string[] =
  `Aprinde Stinge Culoare StingeTot Ecran Vector Matrice Aleator Harta AscultaTaste TastaApasata AscultaClic Alege
  Scrie Mesaj Arata Pauza Animeaza Jucator NumarJucatori`.split(/\s+/);

export function isLibraryName(name: string): name is LibraryName {
  return Object.hasOwn(LIBRARY, name);
}

/** The calls that have any of these traits. */
export function callsThat(...wanted: Trait[]): LibraryName[] {
  return LIBRARY_NAMES.filter((name) => wanted.some((trait) => hasTrait(name, trait)));
}

export function hasTrait(name: string | undefined, trait: Trait): boolean {
  if (name === undefined || !isLibraryName(name)) return false;
  const { traits }: LibraryCall = LIBRARY[name];
  return traits.includes(trait);
}

/** JavaScript's own ways to start a timer, which the sandbox gives beside the library. */
export const TIMER_STARTERS = ['setTimeout', 'setInterval', 'requestAnimationFrame'];

/** The calls that wait for a player's answer, with the one that browsers have. */
export const ASKING_CALLS = [...callsThat('asks'), 'prompt'];

/** A call as the reference writes it: `Aprinde(x, y, culoare)`. */
export function signatureOf(name: LibraryName): string {
  const parameters: readonly Parameter[] = LIBRARY[name].parameters;
  return `${name}(${parameters.map(({ name, rest }) => (rest ? `...${name}` : name)).join(', ')})`;
}
