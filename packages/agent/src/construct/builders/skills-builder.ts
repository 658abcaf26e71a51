import type { AgentPlugin } from '@skillbelt/plugins';
import type { SkillsToolOptions } from '../../config/toolbox-options.ts';

type Item<List> = NonNullable<List> extends readonly (infer Entry)[] ? Entry : never;
type Given<Key extends keyof SkillsToolOptions> = NonNullable<SkillsToolOptions[Key]>;

/** The methods of every builder. Each only fills the option of the same name; `add…` appends to a list. */
export class SkillsBuilder<Options extends SkillsToolOptions> {
  protected options: Options;

  constructor(options: Options) {
    this.options = options;
  }

  addSkillsDirectory(directory: Item<Given<'directories'>>): this {
    return this.addSkillsDirectories([directory]);
  }

  addSkillsDirectories(directories: Given<'directories'>): this {
    return this.add('directories', directories);
  }

  addSkillsFile(file: string): this {
    return this.add('files', [file]);
  }

  addSkill(skill: Item<Given<'skills'>>): this {
    return this.addSkills([skill]);
  }

  addSkills(skills: Given<'skills'>): this {
    return this.add('skills', skills);
  }

  addPackage(nameOrPath: string): this {
    return this.addPackages([nameOrPath]);
  }

  addPackages(namesOrPaths: readonly string[]): this {
    return this.add('packages', namesOrPaths);
  }

  addPlugin(plugin: AgentPlugin): this {
    return this.add('plugins', [plugin]);
  }

  disableSkills(...namesOrPatterns: string[]): this {
    return this.add('disabledSkills', namesOrPatterns);
  }

  sourceMode(mode: Given<'sourceMode'>): this {
    return this.set('sourceMode', mode);
  }

  workspace(directory: string): this {
    return this.set('workspace', directory);
  }

  userDirectory(directory: string): this {
    return this.set('userDirectory', directory);
  }

  strict(enabled = true): this {
    return this.set('strict', enabled);
  }

  symlinks(rule: Given<'symlinks'>): this {
    return this.set('symlinks', rule);
  }

  aiIgnorePolicy(policy: Given<'aiIgnorePolicy'>): this {
    return this.set('aiIgnorePolicy', policy);
  }

  onSuppressed(listener: Given<'onSuppressed'>): this {
    return this.set('onSuppressed', listener);
  }

  toolName(name: string): this {
    return this.set('toolName', name);
  }

  toolDescriptionTemplate(template: string): this {
    return this.set('toolDescriptionTemplate', template);
  }

  onActivate(listener: Given<'onActivate'>): this {
    return this.set('onActivate', listener);
  }

  /** Copies, so that what is already built never changes. */
  protected set<Key extends keyof Options>(key: Key, value: Options[Key]): this {
    this.options = { ...this.options, [key]: value };
    return this;
  }

  protected add(key: keyof Options, items: readonly unknown[]): this {
    this.options = { ...this.options, [key]: [this.options[key] ?? [], items].flat() };
    return this;
  }
}
