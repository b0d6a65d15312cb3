export const CLASS_LIMITS = {
  classes: 100,
  /** Of each kind in one class: examples, attributes, methods, associations. */
  members: 60,
  parameters: 12,
  name: 60,
  type: 120,
  text: 300,
  layer: 20,
  roles: 50,
  /** Characters of one cell, as it is typed. */
  cell: 20_000,
  /** Characters of pasted text or of a CSV file. */
  imported: 1_000_000,
  importedLines: 30_000,
} as const;
