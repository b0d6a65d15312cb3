/** The most that a design holds. Texts are counted in characters. */
export const DESIGN_LIMITS = {
  /** In each list: screens, keys, variables, actions, functions and the lines of the main program. */
  rows: 50,
  /** In one function. */
  steps: 20,
  parameters: 8,
  name: 60,
  text: 200,
  /** An initial value or a script of keys. A maze written out as a matrix fits. */
  code: 1000,
} as const;
