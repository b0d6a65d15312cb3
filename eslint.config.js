import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Imports point one way: each folder names the layers above it, which it may not import. */
const shells = ['ui', 'cli', 'server'];
const forbiddenImports = {
  sandbox: ['src'],
  'src/i18n': [...shells, 'jobs', 'studio', 'lessons', 'design', 'storage', 'language'],
  'src/language': [...shells, 'jobs', 'studio', 'lessons', 'design', 'storage'],
  'src/maps': [...shells, 'jobs', 'studio', 'lessons', 'design', 'storage', 'language'],
  'src/design': [...shells, 'jobs', 'studio', 'lessons', 'storage'],
  'src/lessons': [...shells, 'jobs', 'studio'],
  'src/studio': [...shells, 'jobs'],
  'src/storage': [...shells, 'jobs', 'studio'],
  'src/jobs': shells,
  'src/online': [...shells, 'jobs', 'studio', 'lessons', 'design', 'storage', 'language'],
  'src/server': ['ui', 'cli'],
  'src/cli': ['ui'],
  'src/ui': ['cli', 'server'],
};

export default defineConfig(
  {
    ignores: [
      'dist',
      'dist-cli',
      'test-results',
      'tests/fixtures',
      'lessons',
      'src/features/gallery/programs',
    ],
  },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['tests/**/*.ts'], extends: [typescript.configs.recommended] },
  {
    files: ['tests/browser/**/*.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        {
          property: 'waitForTimeout',
          message: 'A sleep proves nothing. Wait for something that shows the result.',
        },
      ],
    },
  },
  {
    files: ['src/**/*.ts', 'sandbox/**/*.ts', 'scripts/*.ts', '*.config.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: './tsconfig.json' } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      // Lit calls a template's event listeners with the element as `this`.
      '@typescript-eslint/unbound-method': 'off',
      'no-restricted-globals': ['error', 'alert', 'confirm', 'prompt'],
    },
  },
  Object.entries(forbiddenImports).map(([folder, layers]) => ({
    files: [`${folder}/**/*.ts`],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: `^(\\.\\./)+(${layers.join('|')})/`, message: 'See docs/architecture.md.' }] },
      ],
    },
  })),
);
