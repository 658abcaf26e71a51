import * as z from 'zod';
import { EFFECTS } from '../annotations.ts';
import { lazy } from '../lazy.ts';
import { defineTool, type Tool } from '../tool.ts';
import type { BackgroundCommands } from './background-commands.ts';

const idSchema = lazy(() => z.string().describe('The id that Bash returned'));
const outputSchema = lazy(() => z.object({ bash_id: idSchema() }));
const killSchema = lazy(() => z.object({ shell_id: idSchema() }));

/** `BashOutput` and `KillShell`. */
export function backgroundTools(commands: BackgroundCommands): Tool[] {
  return [
    defineTool({
      name: 'BashOutput',
      annotations: EFFECTS.reads,
      description:
        'Returns what a background command has printed since the last look, and whether it is still running.',
      inputSchema: outputSchema(),
      run: ({ bash_id }) => commands.read(bash_id),
    }),
    defineTool({
      name: 'KillShell',
      annotations: EFFECTS.replaces,
      description: 'Stops a background command and all its processes.',
      inputSchema: killSchema(),
      run: ({ shell_id }) => commands.kill(shell_id),
    }),
  ];
}
