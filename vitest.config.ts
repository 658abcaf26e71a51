import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Standard decorators need a target below ESNext to be compiled.
  oxc: { target: 'es2023' },
  resolve: { alias: { '#testing': fileURLToPath(new URL('.ci/testing.ts', import.meta.url)) } },
  ssr: { resolve: { conditions: ['@skillbelt/source', 'node'] } },
  test: {
    include: ['packages/*/src/**/*.test.ts', 'examples/*/src/**/*.test.ts', '.ci/*.test.ts'],
    setupFiles: ['.ci/test-setup.ts'],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    unstubEnvs: true,
  },
});
