import type { Options } from 'tsup';

/** How every package is built: ESM with declarations, one file for each entry. */
export function packageBuild(entry: Record<string, string>, overrides: Options = {}): Options {
  return {
    entry,
    format: 'esm',
    target: 'es2023',
    dts: true,
    clean: true,
    removeNodeProtocol: false,
    ...overrides,
  };
}
