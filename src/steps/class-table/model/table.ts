/** Types are kept as typed: a name, `[T]` for a sequence, `{T}` for a set. An empty type is one not yet decided. */
export interface Attribute {
  readonly name: string;
  readonly type: string;
}

export interface Method {
  readonly name: string;
  readonly parameters: readonly Attribute[];
  readonly result: string;
}

export interface Association {
  /** What the link is called, such as `owner`. */
  readonly name: string;
  readonly target: string;
  /** `1`, `0..1`, `*`, `1..*`, `2`, `0..8`, … */
  readonly multiplicity: string;
}

export const REMARK_KINDS = [
  'unnamed',
  'duplicate',
  'cycle',
  'unknownType',
  'repeated',
  'hiddenMethod',
  'layer',
  'unused',
] as const;
export type RemarkKind = (typeof REMARK_KINDS)[number];

export const OWNERSHIPS = ['', 'shared', 'owned'] as const;
export type Ownership = (typeof OWNERSHIPS)[number];

export interface ClassRow {
  readonly name: string;
  /** False for a candidate that may not become a class. */
  readonly sure: boolean;
  readonly abstract: boolean;
  readonly parent: string;
  readonly responsibility: string;
  readonly examples: readonly string[];
  readonly attributes: readonly Attribute[];
  readonly methods: readonly Method[];
  readonly associations: readonly Association[];
  /** Shared by all players, or owned by one. */
  readonly ownership: Ownership;
  /** 1 is the lowest. A class should not depend on a higher layer. Without one, the class is in no layer. */
  readonly layer?: number;
}

export const CLASS_COLUMNS = [
  'sure',
  'abstract',
  'parent',
  'responsibility',
  'examples',
  'attributes',
  'methods',
  'associations',
  'ownership',
  'layer',
] as const;
export type ClassColumn = (typeof CLASS_COLUMNS)[number];

/** Classes, objects, attributes, methods and associations. A template is a table that is partly filled in. */
export interface ClassTable {
  readonly version: 1;
  /** The columns that are offered besides the name. A column that holds anything is shown in any case. */
  readonly columns: readonly ClassColumn[];
  readonly classes: readonly ClassRow[];
  /** What the learner said when asked which class plays a role: the class's name, by the role's id. */
  readonly roles: Readonly<Record<string, string>>;
  /** The attributes and methods that the learner pointed out, by what a rubric asked for: `deck.shuffle()`. */
  readonly members?: Readonly<Record<string, string>>;
}

export const EMPTY_TABLE: ClassTable = { version: 1, columns: CLASS_COLUMNS, classes: [], roles: {} };

export const EMPTY_CLASS: ClassRow = {
  name: '',
  sure: true,
  abstract: false,
  parent: '',
  responsibility: '',
  examples: [],
  attributes: [],
  methods: [],
  associations: [],
  ownership: '',
};
