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

  addSkillsDirectory(directory: Given<'directories'>[number]): this {
    return this.#add('directories', [directory]);
  }

  addSkillsDirectories(directories: Given<'directories'>): this {
    return this.#add('directories', directories);
  }

  addSkillsFile(file: Given<'files'>[number]): this {
    return this.#add('files', [file]);
  }

  addSkill(skill: Given<'skills'>[number]): this {
    return this.#add('skills', [skill]);
  }

  addSkills(skills: Given<'skills'>): this {
    return this.#add('skills', skills);
  }

  addPackage(nameOrPath: Given<'packages'>[number]): this {
    return this.#add('packages', [nameOrPath]);
  }

  addPackages(packages: Given<'packages'>): this {
    return this.#add('packages', packages);
  }

  sourceMode(sourceMode: Given<'sourceMode'>): this {
    return this.#set({ sourceMode });
  }

  workspace(workspace: string): this {
    return this.#set({ workspace });
  }

  userDirectory(userDirectory: string): this {
    return this.#set({ userDirectory });
  }

  strict(strict = true): this {
    return this.#set({ strict });
  }

  outputFile(outputFile: string): this {
    return this.#set({ outputFile });
  }

  store(store: Given<'store'>): this {
    return this.#set({ store });
  }

  threshold(threshold: number): this {
    return this.#set({ threshold });
  }

  retrievalLimit(retrievalLimit: number): this {
    return this.#set({ retrievalLimit });
  }

  embedder(embedder: Given<'embedder'>): this {
    return this.#set({ embedder });
  }

  batchSize(batchSize: number): this {
    return this.#set({ batchSize });
  }

  force(force = true): this {
    return this.#set({ force });
  }

  onProgress(onProgress: Given<'onProgress'>): this {
    return this.#set({ onProgress });
  }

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
