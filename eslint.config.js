import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import tseslint from 'typescript-eslint';

/** What each layer of src/ may import besides itself. */
const MAY_IMPORT = {
  core: [],
  contract: [],
  formats: ['core'],
  project: ['core'],
  workbench: ['core', 'formats', 'project', 'contract'],
  cli: ['workbench', 'contract'],
  main: ['workbench', 'contract'],
  preload: ['contract'],
  renderer: ['contract'],
};

/** Platform modules, and the layers that may use them. */
const PLATFORM = {
  '^electron($|/)': ['main', 'preload'],
  '^better-sqlite3$': ['project'],
  '^piscina$': ['workbench'],
  '^(node:|(fs|path|os|child_process|worker_threads)($|/))': [
    'formats',
    'project',
    'workbench',
    'cli',
    'main',
  ],
};

const layerRules = Object.entries(MAY_IMPORT).map(([layer, allowed]) => {
  const barred = Object.keys(MAY_IMPORT).filter((other) => other !== layer && !allowed.includes(other));
  const patterns = [
    {
      regex: `^(\\.\\./)+(src/)?(${barred.join('|')})(/|$)`,
      message: `${layer} may import only: ${allowed.join(', ') || 'itself'}.`,
    },
    ...Object.entries(PLATFORM)
      .filter(([, layers]) => !layers.includes(layer))
      .map(([regex, layers]) => ({ regex, message: `This belongs in: ${layers.join(', ')}.` })),
  ];
  return { files: [`src/${layer}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
});

export default defineConfig(
  globalIgnores(['out', 'dist', 'test-results']),
  js.configs.recommended,
  tseslint.configs.strict,
  { files: ['**/*.js'], languageOptions: { globals: { process: 'readonly', console: 'readonly' } } },
  {
    files: ['{src,scripts,bench}/**/*.{ts,tsx}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  { files: ['src/renderer/**'], ...reactHooks.configs.flat.recommended },
  ...layerRules,
);
