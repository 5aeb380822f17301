import { defineConfig } from 'vitest/config';
import { assemblyScript } from './scripts/assemblyscript-plugin.ts';

export default defineConfig({
  plugins: [assemblyScript()],
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/build.ts',
    // No test sees the models of the person who runs it.
    env: { HEADWORD_MODELS: 'out/no-models' },
    testTimeout: 120_000,
    hookTimeout: 180_000,
  },
});
