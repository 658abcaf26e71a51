import { buildSkillsIndex, type SkillsIndexResult } from './build-skills-index.ts';
import type { SkillsIndexOptions } from './index-options.ts';

type Given<Key extends keyof SkillsIndexOptions> = NonNullable<SkillsIndexOptions[Key]>;
type ListKey = 'directories' | 'files' | 'skills' | 'packages';

/** Fills the options of `buildSkillsIndex`. Each method sets the option of its name; `add…` appends to a list. */
export class SkillsIndexBuilder {
  #options: SkillsIndexOptions;

  constructor(options: SkillsIndexOptions = {}) {
    this.#options = options;
  }

  /** Indexes every skill in a folder and its subfolders. A relative path starts from the workspace. */
  addSkillsDirectory(directory: Given<'directories'>[number]): this {
    return this.#add('directories', [directory]);
  }

  /** Does {@link addSkillsDirectory} for several folders. If two skills have one name, the earlier folder wins. */
  addSkillsDirectories(directories: Given<'directories'>): this {
    return this.#add('directories', directories);
  }

  /** Indexes one skill, given the path of its `SKILL.md` or of its folder. */
  addSkillsFile(file: Given<'files'>[number]): this {
    return this.#add('files', [file]);
  }

  /** Indexes a skill that is defined in code. It wins over a skill of the same name on disk. */
  addSkill(skill: Given<'skills'>[number]): this {
    return this.#add('skills', [skill]);
  }

  /** Does {@link addSkill} for several skills. */
  addSkills(skills: Given<'skills'>): this {
    return this.#add('skills', skills);
  }

  /** Indexes the skills of an installed npm package, given its name or its path. */
  addPackage(nameOrPath: Given<'packages'>[number]): this {
    return this.#add('packages', [nameOrPath]);
  }

  /** Does {@link addPackage} for several packages. */
  addPackages(packages: Given<'packages'>): this {
    return this.#add('packages', packages);
  }

  /**
   * `merge`, the default, also indexes the default `.agents/skills` folders. `replace` indexes only the sources that
   * you add.
   */
  sourceMode(sourceMode: Given<'sourceMode'>): this {
    return this.#set({ sourceMode });
  }

  /** Sets the project's folder, from which relative paths start. By default, the current folder. */
  workspace(workspace: string): this {
    return this.#set({ workspace });
  }

  /** Sets the folder that `~` stands for. By default, the home folder. */
  userDirectory(userDirectory: string): this {
    return this.#set({ userDirectory });
  }

  /** Enforces the Agent Skills specification. By default, a skill whose meaning is clear loads with a warning. */
  strict(strict = true): this {
    return this.#set({ strict });
  }

  /** Sets the index file, relative to the workspace. By default `.skillbelt/skills-index`, where an agent finds it. */
  outputFile(outputFile: string): this {
    return this.#set({ outputFile });
  }

  /** Writes the index to a store, such as `postgresStore()`. By default, it is written to a file. */
  store(store: Given<'store'>): this {
    return this.#set({ store });
  }

  /** With this many skills or fewer, nothing is embedded and an agent lists them all. By default, 50. */
  threshold(threshold: number): this {
    return this.#set({ threshold });
  }

  /** Sets how many skills a search returns. By default, 10. */
  retrievalLimit(retrievalLimit: number): this {
    return this.#set({ retrievalLimit });
  }

  /** Sets the embedding model. By default, `localEmbedder()`. `false` builds an index of keywords alone. */
  embedder(embedder: Given<'embedder'>): this {
    return this.#set({ embedder });
  }

  /** Sets how many texts the embedder is given at once. By default, 64. */
  batchSize(batchSize: number): this {
    return this.#set({ batchSize });
  }

  /** Embeds every skill again. By default, only new and changed skills are embedded. */
  force(force = true): this {
    return this.#set({ force });
  }

  /** Sets a function that is called as the new and changed skills are embedded. None by default. */
  onProgress(onProgress: Given<'onProgress'>): this {
    return this.#set({ onProgress });
  }

  /** Loads the skills, embeds those that have changed, and writes the index. */
  build(): Promise<SkillsIndexResult> {
    return buildSkillsIndex(this.#options);
  }

  #set(options: SkillsIndexOptions): this {
    this.#options = { ...this.#options, ...options };
    return this;
  }

  #add<Key extends ListKey>(key: Key, items: readonly Given<Key>[number][]): this {
    return this.#set({ [key]: [...(this.#options[key] ?? []), ...items] });
  }
}
