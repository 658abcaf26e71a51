import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.ts';

/** These tests install from the package registry, so they are apart from the rest. */
export default defineConfig({
  ...base({ mode: 'test', command: 'serve' }),
  test: { include: ['.ci/installation/*.test.ts'], testTimeout: 900_000, hookTimeout: 900_000 },
});
