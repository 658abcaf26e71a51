import { noSandbox } from './no-sandbox.ts';
import type { ShellSandbox } from './sandbox.ts';

/** This platform's own sandbox. It loads with the first command. */
export async function platformSandbox(): Promise<ShellSandbox> {
  if (process.platform === 'linux') return (await import('./bubblewrap/bubblewrap.ts')).bubblewrap;
  if (process.platform === 'darwin') return (await import('./sandbox-runtime/sandbox-runtime.ts')).sandboxRuntime;
  throw noSandbox(
    `there is none for ${process.platform}. Run under WSL 2 with bubblewrap, or give a sandbox of your own`,
  );
}
