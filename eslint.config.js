import js from '@eslint/js';
import vue from 'eslint-plugin-vue';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

const tests = ['**/*.test.ts', 'tests/**'];

/** Forbids imports from the given folders or packages, so that imports run one way. */
const layer = (files, forbidden, options = {}) => ({
  files,
  ignores: tests,
  rules: {
    '@typescript-eslint/no-restricted-imports': [
      'error',
      { patterns: forbidden.map((regex) => ({ regex, message: 'See docs/architecture.md.', ...options })) },
    ],
  },
});
const folders = (...names) => `^(\\.\\./)+(${names.join('|')})/`;
const ELECTRON = '^electron$';

export default defineConfig(
  globalIgnores(['out', 'release', 'test-results', 'playwright-report']),
  js.configs.recommended,
  ts.configs.recommendedTypeChecked,
  vue.configs['flat/essential'],
  {
    languageOptions: {
      parserOptions: { projectService: true, parser: ts.parser, extraFileExtensions: ['.vue'] },
    },
    rules: {
      'no-undef': 'off',
      eqeqeq: 'error',
      'vue/no-v-html': 'error',
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    files: [...tests, '*.config.*', '**/*.js', '**/*.mjs'],
    extends: [ts.configs.disableTypeChecked],
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
  {
    // An area's inferred type is the API's contract with the renderer; writing it out would say it twice.
    files: ['electron/host/api/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
  layer(['engine/**'], [folders('lessons', 'electron', 'renderer'), ELECTRON]),
  layer(['engine/core/**'], [folders('greenplum', 'oracle', 'lessons', 'electron', 'renderer'), ELECTRON]),
  layer(['engine/greenplum/**'], [folders('oracle', 'lessons', 'electron', 'renderer'), ELECTRON]),
  layer(['engine/oracle/**'], [folders('greenplum', 'lessons', 'electron', 'renderer'), ELECTRON]),
  layer(['lessons/**'], [folders('electron', 'renderer'), ELECTRON]),
  layer(['electron/host/**', 'electron/cli/**'], [folders('renderer'), ELECTRON]),
  layer(['renderer/**'], [folders('engine', 'electron', 'lessons'), ELECTRON], { allowTypeImports: true }),
);
