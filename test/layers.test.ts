import { ESLint } from 'eslint';
import { expect, it } from 'vitest';

const eslint = new ESLint();

it.each([
  ['core/text/a.ts', '../../project/project', false],
  ['core/a.ts', 'node:fs', false],
  ['formats/a.ts', '../project/project.ts', false],
  ['project/a.ts', '../workbench/pool', false],
  ['cli/a.ts', '../core/errors', false],
  ['main/a.ts', 'better-sqlite3', false],
  ['renderer/features/a.ts', '../../workbench/workbench', false],
  ['renderer/a.ts', 'electron', false],
  ['preload/a.ts', '../main/index', false],
  ['renderer/features/a.ts', '../../contract/jobs', true],
  ['workbench/a.ts', '../core/errors', true],
])('may %s import %s? %s', async (file, module, allowed) => {
  const [{ messages }] = await eslint.lintText(`import '${module}';\n`, { filePath: `src/${file}` });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(allowed ? [] : ['no-restricted-imports']);
});
