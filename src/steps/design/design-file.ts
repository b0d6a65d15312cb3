import type { PackFiles } from '../../packs/pack.ts';
import { DESIGN_PARTS, type Design, type DesignPart } from './model/design.ts';
import { asFields, asList, asRows, writeRows } from '../../packs/unknown-values.ts';
import { readField, withField } from '../../packs/editing/yaml-edit.ts';
import { readDesign } from './model/read-design.ts';

export function designIn(files: PackFiles, path: string): Design {
  const fields = asFields(readField(files, path));
  const screens = asList(fields.screens).map(asFields);
  return readDesign({
    ...fields,
    screens: screens.map((screen) => ({ ...screen, rows: asRows(screen.rows) })),
  });
}

export function withDesign(files: PackFiles, path: string, part: DesignPart, design: Design): PackFiles {
  const written = {
    ...design,
    screens: design.screens.map((screen) => ({ ...screen, rows: writeRows(screen.rows) })),
  };
  return DESIGN_PARTS[part].reduce((all, list) => withField(all, path, [list], written[list]), files);
}
