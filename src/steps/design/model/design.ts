export interface PaintedScreen {
  readonly name: string;
  /** Colour signs, top row first. `?` is a point that does not matter. */
  readonly rows: readonly string[];
  /** The input that leads to this screen, written as for `--keys`. */
  readonly keys: string;
}

export interface KeyPlan {
  readonly key: string;
  readonly does: string;
}

export interface VariablePlan {
  /** The thing in the game that the variable stands for. */
  readonly object: string;
  readonly name: string;
  readonly meaning: string;
  readonly values: string;
  /** A JavaScript expression. */
  readonly initial: string;
}

export interface ActionPlan {
  readonly does: string;
  readonly when: string;
}

export const FUNCTION_TRIGGERS = ['called', 'key', 'click', 'timer'] as const;
export type FunctionTrigger = (typeof FUNCTION_TRIGGERS)[number];

export interface FunctionPlan {
  readonly name: string;
  readonly parameters: string;
  readonly job: string;
  readonly runs: FunctionTrigger;
  readonly steps: readonly string[];
}

/** A game on paper: its interface, its variables and its sketch. */
export interface Design {
  readonly version: 1;
  readonly screens: readonly PaintedScreen[];
  readonly keys: readonly KeyPlan[];
  readonly variables: readonly VariablePlan[];
  readonly actions: readonly ActionPlan[];
  readonly functions: readonly FunctionPlan[];
  readonly main: readonly string[];
}

export const EMPTY_DESIGN: Design = {
  version: 1,
  screens: [],
  keys: [],
  variables: [],
  actions: [],
  functions: [],
  main: [],
};

/** The three moves of the method, each with the lists that it fills. */
export const DESIGN_PARTS = {
  interface: ['screens', 'keys'],
  variables: ['variables', 'actions'],
  sketch: ['functions', 'main'],
} as const satisfies Record<string, readonly (keyof Design)[]>;

export type DesignPart = keyof typeof DESIGN_PARTS;

export function isDesignPart(kind: string): kind is DesignPart {
  return Object.hasOwn(DESIGN_PARTS, kind);
}

/** A design with one of its parts taken from another. */
export function withPart(design: Design, part: DesignPart, from: Design): Design {
  return { ...design, ...Object.fromEntries(DESIGN_PARTS[part].map((list) => [list, from[list]])) };
}
