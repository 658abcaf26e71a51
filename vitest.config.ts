import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defaultExclude, defineConfig } from 'vitest/config';

const SLOW = '{packages,examples}/*/src/**/*.slow.test.ts';
const QUICK = ['{packages,examples}/*/src/**/*.test.ts', '.ci/{,public-names/,stored-formats/}*.test.ts'];

export default defineConfig(({ mode }) => ({
  // Standard decorators need a target below ESNext to be compiled.
  oxc: { target: 'es2023' },
  resolve: { alias: { '#testing': fileURLToPath(new URL('.ci/testing.ts', import.meta.url)) } },
  ssr: { resolve: { conditions: ['@skillbelt/source', 'node'] } },
  test: {
    ...(mode === 'slow' ? { include: [SLOW] } : { include: QUICK, exclude: [...defaultExclude, SLOW] }),
    // The tests mostly wait for processes, so the main process needs no core to itself.
    maxWorkers: availableParallelism(),
    setupFiles: ['.ci/test-setup.ts'],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    unstubEnvs: true,
  },
}));
