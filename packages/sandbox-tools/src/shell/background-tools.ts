import { z } from 'zod';
import { EFFECTS } from '../annotations.ts';
import { defineTool, type Tool } from '../tool.ts';
import type { BackgroundCommands } from './background-commands.ts';

const id = z.string().describe('The id that Bash returned');
const outputSchema = z.object({ bash_id: id });
const killSchema = z.object({ shell_id: id });

/** `BashOutput` and `KillShell`. */
export function backgroundTools(commands: BackgroundCommands): Tool[] {
  return [
    defineTool({
      name: 'BashOutput',
      annotations: EFFECTS.reads,
      description:
        'Returns what a background command has printed since the last look, and whether it is still running.',
      inputSchema: outputSchema,
      run: ({ bash_id }) => commands.read(bash_id),
    }),
    defineTool({
      name: 'KillShell',
      annotations: EFFECTS.replaces,
      description: 'Stops a background command and all its processes.',
      inputSchema: killSchema,
      run: ({ shell_id }) => commands.kill(shell_id),
    }),
  ];
}
