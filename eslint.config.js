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
const folders = (...names) => `^(\\.\\.?/)+(engine/)?(${names.join('|')})/`;
const ELECTRON = '^electron$';
const OPTIMIZERS = ['gporca', 'postgres-planner'];
const ABOVE_ENGINE = ['lessons', 'electron', 'renderer'];
/** `room` is a folder of engine/ or lessons/, and `others` those beside it that it must not know. */
const engineRoom = (room, ...others) => layer([`engine/${room}/**`], [folders(...others, ...ABOVE_ENGINE), ELECTRON]);
const greenplumRoom = (files, ...others) =>
  layer([`engine/greenplum/${files}`], [folders(...others, 'oracle', 'plans', 'runtime', ...ABOVE_ENGINE), ELECTRON]);
const lessonsRoom = (room, ...others) =>
  layer([`lessons/${room}/**`], [folders(...others, 'electron', 'renderer'), ELECTRON]);

/** A template's words come from a catalog. Only signs, numbers and products' names stand bare. */
const BARE_STRINGS = {
  allowlist: [
    '/[^A-Za-z]+/',
    'Segment Lab',
    'Greenplum',
    'Oracle',
    'GPORCA',
    'SQL',
    'NULL',
    'Ctrl+K',
    'Ctrl+Enter',
    'Enter',
  ],
  attributes: { '/.+/': ['title', 'aria-label', 'placeholder', 'alt', 'label'] },
};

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
      'vue/no-bare-strings-in-template': ['error', BARE_STRINGS],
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
  {
    files: ['**/*.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: "CallExpression[callee.name='t']:not(:function *, PropertyDefinition *)",
          message: 'This would be worded once, before the language is known. Call it in a function.',
        },
      ],
    },
  },
  layer(
    ['engine/trace/**'],
    ['^(?!\\.|intl-messageformat$)', folders('core', 'greenplum', 'oracle', 'plans', 'runtime', ...ABOVE_ENGINE)],
  ),
  engineRoom('core', 'greenplum', 'oracle', 'plans', 'runtime'),
  // One optimizer stands beside another, on what they share. One command chooses between them.
  greenplumRoom('**', 'planning', ...OPTIMIZERS),
  greenplumRoom('{commands,explain,functions}/**', ...OPTIMIZERS),
  greenplumRoom('commands/optimizer.ts'),
  greenplumRoom('executor/**', 'binder', 'catalog', 'commands', 'explain', 'planning', ...OPTIMIZERS),
  greenplumRoom('planning/**', 'commands', 'explain', ...OPTIMIZERS),
  greenplumRoom('postgres-planner/**', 'commands', 'explain', 'gporca'),
  greenplumRoom('gporca/**', 'commands', 'explain', 'postgres-planner'),
  engineRoom('oracle', 'greenplum', 'plans', 'runtime'),
  engineRoom('plans', 'core', 'greenplum', 'oracle', 'runtime'),
  engineRoom('runtime', 'plans'),
  lessonsRoom('format', 'grading', 'practice', 'class', 'export'),
  lessonsRoom('grading', 'practice', 'class', 'export'),
  lessonsRoom('practice', 'class', 'export'),
  lessonsRoom('class', 'export'),
  lessonsRoom('export', 'class'),
  layer(['electron/host/**', 'electron/cli/**'], [folders('renderer'), ELECTRON]),
  layer(['renderer/**'], ['^(\\.\\./)+(engine/(?!trace/)|electron/|lessons/)', ELECTRON], { allowTypeImports: true }),
);
