import type { SkillsToolboxOptions } from '../../config/toolbox-options.ts';
import { SkillsBuilder } from './skills-builder.ts';

type Shared = Omit<SkillsToolboxOptions, 'extraTools'>;
type Given<Key extends keyof Shared> = NonNullable<Shared[Key]>;

/** The methods that the toolbox's builder and the agent's share. */
export class ToolsBuilder<Options extends Shared> extends SkillsBuilder<Options> {
  /**
   * Sets the model, as an AI SDK model object such as `openai('gpt-5')`. There is no default. An agent always needs a
   * model, and a toolbox needs one only to run subagents.
   */
  chatModel(model: Given<'chatModel'>): this {
    return this.set('chatModel', model);
  }

  /**
   * Gives the tools the same access to one more folder as they have to the workspace. By default, they reach only the
   * workspace and the skills' folders.
   */
  extraAllowedDirectory(directory: string): this {
    return this.extraAllowedDirectories([directory]);
  }

  /** Does {@link extraAllowedDirectory} for several folders. */
  extraAllowedDirectories(directories: readonly string[]): this {
    return this.add('extraAllowedDirectories', directories);
  }

  /**
   * Loads the agent definitions (`*.md`) in a folder, such as `.claude/agents`. Each becomes a type of subagent that
   * the `Task` tool can start. By default, no folder is read.
   */
  addAgentsDirectory(directory: string): this {
    return this.add('agentDirectories', [directory]);
  }

  /** Adds the `Write` and `Edit` tools, and lets `Bash` change files. Off by default. */
  write(enabled = true): this {
    return this.set('write', enabled);
  }

  /**
   * Adds the `Bash`, `BashOutput` and `KillShell` tools. Commands run in an OS sandbox, with no network unless
   * `options` opens it. Off by default.
   */
  shell(options: Given<'shell'> = true): this {
    return this.set('shell', options);
  }

  /**
   * Calls `confirm` before each `Bash` command, and runs the command only if it returns `true`. By default, commands
   * run without confirmation.
   */
  confirmShell(confirm: Given<'confirmShell'>): this {
    return this.set('confirmShell', confirm);
  }

  /**
   * Says what an active skill's `allowed-tools` list does. `enforce`, the default, denies calls outside the list.
   * `record` only keeps the list as data. A skill's `disallowed-tools` and an agent definition's `tools` are enforced
   * in both modes.
   */
  allowedTools(mode: Given<'allowedTools'>): this {
    return this.set('allowedTools', mode);
  }

  /**
   * Names the calls that may run only after approval, with rules such as `Bash` or `Edit(src/**)`. {@link approveTool}
   * decides them if you set it. Otherwise the turn ends with a pending approval. By default, no call needs approval.
   */
  needsApproval(...rules: (string | readonly string[])[]): this {
    return this.add('needsApproval', rules.flat());
  }

  /**
   * Sets the function that decides two kinds of call: those that {@link needsApproval} names, and those outside the
   * active skills' `allowed-tools`. It returns `true` to run the call, `false` to deny it, or `'wait'` to end the turn
   * with a pending approval. By default, the first kind waits and the second is denied.
   */
  approveTool(approve: Given<'approveTool'>): this {
    return this.set('approveTool', approve);
  }

  /**
   * Says how strictly ignore files and the built-in list of secrets are enforced. `discovery` hides ignored paths from
   * listings and searches, `read` also refuses to read them, and `read-write`, the default, also refuses to write them.
   * `false` turns the rules off.
   */
  aiIgnore(mode: Given<'aiIgnore'> = 'read-write'): this {
    return this.set('aiIgnore', mode);
  }

  /**
   * Adds the `AskUserQuestion` tool. `handler` puts the model's questions to the user and returns the answers. Off by
   * default.
   */
  askUser(handler: Given<'askUser'>): this {
    return this.set('askUser', handler);
  }

  /**
   * Adds the `WebFetch` and `WebSearch` tools. Private and loopback addresses are refused unless `options` lists them.
   * Off by default.
   */
  web(options: Given<'web'> = true): this {
    return this.set('web', options);
  }

  /**
   * Adds the memory tools, with which the model keeps notes between conversations, in `<workspace>/.memory` unless you
   * give a `directory`. Each user has separate notes unless you set `shared`. Off by default.
   */
  memories(options: Given<'memories'> = true): this {
    return this.set('memories', options);
  }

  /**
   * Adds the `Task` tool, which hands work to a subagent with its own history. Off by default, unless agent definitions
   * are loaded.
   */
  task(options: Given<'task'> = true): this {
    return this.set('task', options);
  }

  /** Says whether the model has the `Read` tool. On by default. */
  read(enabled = true): this {
    return this.set('read', enabled);
  }

  /** Says whether the model has the `Glob` tool. On by default. */
  glob(enabled = true): this {
    return this.set('glob', enabled);
  }

  /** Says whether the model has the `Grep` tool. On by default. */
  grep(enabled = true): this {
    return this.set('grep', enabled);
  }

  /** Says whether the model has the `ListDirectory` tool. On by default. */
  list(enabled = true): this {
    return this.set('list', enabled);
  }

  /** Says whether the model has the `TodoWrite` tool. On by default. */
  todos(enabled = true): this {
    return this.set('todos', enabled);
  }

  /**
   * While a skill is active, stops the tools from reading the folders of the other skills, unless they lie in the
   * workspace. On by default. With `false`, every skill's folder stays readable.
   */
  perSkillSandbox(enabled = true): this {
    return this.set('perSkillSandbox', enabled);
  }

  /**
   * Says where the model sees the list of skills. `tool`, the default, puts it in the description of the `Skill` tool,
   * and `system` in the system prompt. With `none` there is no list, and the model finds skills with `SkillSearch`.
   */
  catalogPlacement(placement: Given<'catalogPlacement'>): this {
    return this.set('catalogPlacement', placement);
  }

  /**
   * Says where a skill runs. With `prompt`, the default, its instructions join the current conversation, unless it has
   * `context: fork`. With `subagent`, every skill runs in a subagent, and only the report comes back.
   */
  mode(mode: Given<'mode'>): this {
    return this.set('mode', mode);
  }

  /**
   * Ranks skills with an index that was built beforehand. A missing or outdated index is then an error, unless
   * `required` is `false`. By default, a large catalog is ranked with an index if there is one, and by keywords if
   * there is none.
   */
  semanticDiscovery(options: Given<'semanticDiscovery'> = true): this {
    return this.set('semanticDiscovery', options);
  }
}
