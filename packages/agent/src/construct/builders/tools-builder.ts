import type { SkillsToolboxOptions } from '../../config/toolbox-options.ts';
import { SkillsBuilder } from './skills-builder.ts';

type Shared = Omit<SkillsToolboxOptions, 'extraTools'>;
type Given<Key extends keyof Shared> = NonNullable<Shared[Key]>;

/** The methods that the toolbox's builder and the agent's share. */
export class ToolsBuilder<Options extends Shared> extends SkillsBuilder<Options> {
  chatModel(model: Given<'chatModel'>): this {
    return this.set('chatModel', model);
  }

  extraAllowedDirectory(directory: string): this {
    return this.extraAllowedDirectories([directory]);
  }

  extraAllowedDirectories(directories: readonly string[]): this {
    return this.add('extraAllowedDirectories', directories);
  }

  addAgentsDirectory(directory: string): this {
    return this.add('agentDirectories', [directory]);
  }

  write(enabled = true): this {
    return this.set('write', enabled);
  }

  shell(options: Given<'shell'> = true): this {
    return this.set('shell', options);
  }

  confirmShell(confirm: Given<'confirmShell'>): this {
    return this.set('confirmShell', confirm);
  }

  allowedTools(mode: Given<'allowedTools'>): this {
    return this.set('allowedTools', mode);
  }

  needsApproval(...rules: (string | readonly string[])[]): this {
    return this.add('needsApproval', rules.flat());
  }

  approveTool(approve: Given<'approveTool'>): this {
    return this.set('approveTool', approve);
  }

  aiIgnore(mode: Given<'aiIgnore'> = 'read-write'): this {
    return this.set('aiIgnore', mode);
  }

  askUser(handler: Given<'askUser'>): this {
    return this.set('askUser', handler);
  }

  web(options: Given<'web'> = true): this {
    return this.set('web', options);
  }

  memories(options: Given<'memories'> = true): this {
    return this.set('memories', options);
  }

  task(options: Given<'task'> = true): this {
    return this.set('task', options);
  }

  read(enabled = true): this {
    return this.set('read', enabled);
  }

  glob(enabled = true): this {
    return this.set('glob', enabled);
  }

  grep(enabled = true): this {
    return this.set('grep', enabled);
  }

  list(enabled = true): this {
    return this.set('list', enabled);
  }

  todos(enabled = true): this {
    return this.set('todos', enabled);
  }

  perSkillSandbox(enabled = true): this {
    return this.set('perSkillSandbox', enabled);
  }

  catalogPlacement(placement: Given<'catalogPlacement'>): this {
    return this.set('catalogPlacement', placement);
  }

  mode(mode: Given<'mode'>): this {
    return this.set('mode', mode);
  }

  semanticDiscovery(options: Given<'semanticDiscovery'> = true): this {
    return this.set('semanticDiscovery', options);
  }
}
