/**
 * The folders of the product, from the top down. Each may import from the rows below its own, and from no other.
 * A `*` stands for each subfolder that has no entry. ESLint holds this, through layers-rule.js.
 */
export const LAYERS = [
  ['src/cli'],
  ['src/app', 'src/server'],
  ['src/features/classroom', 'src/features/online', 'src/features/studio'],
  ['src/features/lesson'],
  ['src/features/programs'],
  ['src/features/gallery', 'src/features/pack-library', 'src/features/play', 'src/features/reference'],
  ['src/steps'],
  ['src/steps/*'],
  ['src/steps/class-table', 'src/steps/map', 'src/steps/predict'],
  ['src/steps/design'],
  ['src/steps/code'],
  ['src/steps/forms', 'src/steps/views'],
  ['src/workbench'],
  ['src/workbench/debugger'],
  ['src/workbench/editor', 'src/workbench/painter'],
  ['src/workbench/stage'],
  ['src/workbench/words'],
  ['src/packs'],
  ['src/runs'],
  ['src/language'],
  ['src/maps'],
  ['src/platform/ui'],
  ['src/platform/transfer'],
  ['src/platform/storage'],
  ['src/platform/files', 'src/platform/workers'],
  ['src/platform/i18n'],
  ['src/platform'],
  ['sandbox'],
];
