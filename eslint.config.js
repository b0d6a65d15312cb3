import css from '@eslint/css';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { scriptRule } from './scripts/browsers/script-rule.js';
import { styleRule } from './scripts/browsers/style-rule.js';
import { layersRule } from './scripts/layers-rule.js';

const floor = { rules: { scripts: scriptRule, styles: styleRule } };

export default defineConfig(
  {
    ignores: [
      'dist',
      'dist-cli',
      'test-results',
      'tests/fixtures',
      'lessons',
      'model-tests',
      'src/features/gallery/programs',
    ],
  },
  { files: ['**/*.{js,mjs,cjs,ts}'], extends: [js.configs.recommended] },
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
    files: ['src/**/*.ts', 'sandbox/**/*.ts', 'scripts/**/*.ts', '*.config.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: './tsconfig.json' } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      // A class that is imported only as a type would still bring its code into the page.
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
      '@typescript-eslint/no-import-type-side-effects': 'error',
      // Lit calls a template's event listeners with the element as `this`.
      '@typescript-eslint/unbound-method': 'off',
      'no-restricted-globals': ['error', 'alert', 'confirm', 'prompt'],
    },
  },
  {
    files: ['{src,sandbox,scripts}/**/*.{js,ts}', '*.config.{js,ts}'],
    rules: {
      'no-nested-ternary': 'error',
      'no-return-assign': ['error', 'always'],
      'no-multi-assign': 'error',
    },
  },
  {
    files: ['src/**/*.{js,ts}', 'sandbox/**/*.{js,ts}'],
    plugins: { aprinde: { rules: { layers: layersRule } } },
    rules: { 'aprinde/layers': 'error' },
  },
  {
    files: ['src/**/*.ts', 'sandbox/**/*.ts'],
    // These run in Node or in QuickJS.
    ignores: ['src/cli/**', 'src/server/**', 'sandbox/guest/**'],
    plugins: { floor },
    rules: { 'floor/scripts': 'error' },
  },
  { files: ['src/app/browser-check.js'], languageOptions: { ecmaVersion: 5, sourceType: 'script' } },
  {
    files: ['src/**/*.css'],
    language: 'css/css',
    plugins: { css, floor },
    rules: { 'floor/styles': 'error' },
  },
);
