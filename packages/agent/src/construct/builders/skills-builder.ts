import type { AgentPlugin } from '@skillbelt/plugins';
import type { SkillsToolOptions } from '../../config/toolbox-options.ts';

type Item<List> = NonNullable<List> extends readonly (infer Entry)[] ? Entry : never;
type Given<Key extends keyof SkillsToolOptions> = NonNullable<SkillsToolOptions[Key]>;

/**
 * The methods that every builder has. Each one only sets the option of the same name, or appends to a list option if
 * its name starts with `add`. The options are checked when you call `build()`.
 */
export class SkillsBuilder<Options extends SkillsToolOptions> {
  protected options: Options;

  constructor(options: Options) {
    this.options = options;
  }

  /**
   * Loads every skill in a folder and its subfolders. A relative path starts from the workspace. By default, skills
   * load only from `.agents/skills` in the project and in the user's folder.
   */
  addSkillsDirectory(directory: Item<Given<'directories'>>): this {
    return this.addSkillsDirectories([directory]);
  }

  /** Does {@link addSkillsDirectory} for several folders. If two skills have one name, the earlier folder wins. */
  addSkillsDirectories(directories: Given<'directories'>): this {
    return this.add('directories', directories);
  }

  /** Loads one skill, given the path of its `SKILL.md` or of its folder. */
  addSkillsFile(file: string): this {
    return this.add('files', [file]);
  }

  /**
   * Adds a skill that is defined in code, such as the result of `agentSkill()`. It wins over a skill of the same name
   * on disk.
   */
  addSkill(skill: Item<Given<'skills'>>): this {
    return this.addSkills([skill]);
  }

  /** Does {@link addSkill} for several skills. */
  addSkills(skills: Given<'skills'>): this {
    return this.add('skills', skills);
  }

  /**
   * Loads the skills of an installed npm package, given its name or its path. They are looked for where the `skills`
   * field of its `package.json` points, or else in its `.agents/skills` or `skills` folder.
   */
  addPackage(nameOrPath: string): this {
    return this.addPackages([nameOrPath]);
  }

  /** Does {@link addPackage} for several packages. */
  addPackages(namesOrPaths: readonly string[]): this {
    return this.add('packages', namesOrPaths);
  }

  /**
   * Adds the skills, rules and agent definitions of a loaded plugin. This starts none of its MCP servers and runs none
   * of its hooks.
   */
  addPlugin(plugin: AgentPlugin): this {
    return this.add('plugins', [plugin]);
  }

  /**
   * Switches skills off by name, or by a pattern such as `deploy-*`. Neither the model, the user nor the host can then
   * activate them. By default, none is switched off.
   */
  disableSkills(...namesOrPatterns: string[]): this {
    return this.add('disabledSkills', namesOrPatterns);
  }

  /**
   * Says whether the default `.agents/skills` folders are searched. `merge`, the default, searches them after the
   * sources that you add. `replace` searches only the sources that you add.
   */
  sourceMode(mode: Given<'sourceMode'>): this {
    return this.set('sourceMode', mode);
  }

  /**
   * Sets the project's folder. The tools work in it, and relative paths start from it. By default, the current folder.
   */
  workspace(directory: string): this {
    return this.set('workspace', directory);
  }

  /**
   * Sets the folder that a leading `~` stands for, and that holds the user's `.agents/skills`. By default, the home
   * folder.
   */
  userDirectory(directory: string): this {
    return this.set('userDirectory', directory);
  }

  /**
   * Enforces the Agent Skills specification, and makes `build()` throw `catalog-invalid` if any skill or source has an
   * error. Off by default: a flawed skill whose meaning is clear then loads, with a warning.
   */
  strict(enabled = true): this {
    return this.set('strict', enabled);
  }

  /**
   * Says how symbolic links in skill folders are treated. `follow`, the default, follows them, but a link in the
   * workspace must lead to a trusted folder. `reject` refuses every link.
   */
  symlinks(rule: Given<'symlinks'>): this {
    return this.set('symlinks', rule);
  }

  /**
   * Uses these ignore rules, from `compileAiIgnorePolicy()`, in place of the workspace's `.aiignore`. Other ignore
   * files and the built-in list of secrets still apply. By default, the rules are read from disk.
   */
  aiIgnorePolicy(policy: Given<'aiIgnorePolicy'>): this {
    return this.set('aiIgnorePolicy', policy);
  }

  /** Calls `listener` each time an ignore rule keeps a path from the model. By default, there is no listener. */
  onSuppressed(listener: Given<'onSuppressed'>): this {
    return this.set('onSuppressed', listener);
  }

  /** Renames the tool that activates skills. The name has 1 to 64 letters, digits, `-` and `_`. By default, `Skill`. */
  toolName(name: string): this {
    return this.set('toolName', name);
  }

  /**
   * Replaces the description of the `Skill` tool. The list of skills takes the place of `{skills}`, or follows the text
   * if there is no `{skills}`. The default tells the model to load a fitting skill before it does anything else.
   */
  toolDescriptionTemplate(template: string): this {
    return this.set('toolDescriptionTemplate', template);
  }

  /**
   * Calls `listener` just before each skill is activated. If it throws, the skill is not activated. By default, there
   * is no listener.
   */
  onActivate(listener: Given<'onActivate'>): this {
    return this.set('onActivate', listener);
  }

  /** Sets an option on a copy of the options, so that nothing that was already built changes. */
  protected set<Key extends keyof Options>(key: Key, value: Options[Key]): this {
    this.options = { ...this.options, [key]: value };
    return this;
  }

  /** Appends to a list option, also on a copy. */
  protected add(key: keyof Options, items: readonly unknown[]): this {
    this.options = { ...this.options, [key]: [this.options[key] ?? [], items].flat() };
    return this;
  }
}
