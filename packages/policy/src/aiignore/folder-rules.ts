import { sep } from 'node:path';
import type { AiIgnoreDecision } from './decision.ts';
import type { Layer } from './layers.ts';
import { descend, isLifted, judgeEntry, judgeNoise, type RuleStack, withLayers } from './rule-stack.ts';

/** What the rules of every folder of one policy have in common. */
export interface RuleContext {
  /** A folder's own layers: as its files are now, and then in each earlier state. */
  ownLayers(folder: string, names: readonly string[] | undefined): (readonly Layer[])[];
  /** Real paths of folders that no rule or mode opens. */
  withheld: readonly string[];
}

const WITHHELD: AiIgnoreDecision = { ignored: true, source: 'other-user' };

/** All rules that bind the entries of one folder, as their files stood when this was made. */
export class FolderRules {
  readonly folder: string;
  readonly #context: RuleContext;
  /** The present state first. */
  readonly #stacks: readonly RuleStack[];
  readonly #withheldNames: readonly string[];

  /** `above` holds what the folders above contribute. `names` is the folder's listing, if the caller has it. */
  constructor(context: RuleContext, folder: string, above: readonly RuleStack[], names?: readonly string[]) {
    const own = context.ownLayers(folder, names);
    const isWithheld = context.withheld.some((path) => (folder + sep).startsWith(path + sep));
    const start = childPath(folder, '');
    this.folder = folder;
    this.#context = context;
    this.#stacks = isWithheld
      ? [{ folder, layers: [], inherited: WITHHELD, hasBuiltIns: false }]
      : above.map((stack, index) => withLayers(stack, own[index] ?? []));
    this.#withheldNames = context.withheld
      .filter((path) => path.startsWith(start) && !path.includes(sep, start.length))
      .map((path) => path.slice(start.length));
  }

  /** While this text stays the same for a folder, so does the decision on each of its entries. */
  get key(): string {
    let key = this.#withheldNames.join('/');
    for (const { layers, inherited, hasBuiltIns } of this.#stacks) {
      key += `\0${hasBuiltIns}${inherited ? JSON.stringify(inherited) : ''}`;
      for (const { layer } of layers) key += layer.key();
    }
    return key;
  }

  /** The files in this folder that hold rules. */
  get files(): string[] {
    const [own = []] = this.#context.ownLayers(this.folder, undefined);
    return [...new Set(own.flatMap(({ origin }) => origin.file ?? []))];
  }

  /** What ignores an entry of this folder, or nothing. It never returns a decision that only filters searches. */
  judge(name: string, isDirectory: boolean): AiIgnoreDecision | undefined {
    if (this.#withheldNames.includes(name)) return WITHHELD;
    for (const stack of this.#stacks) {
      const decision = judgeEntry(stack, name, isDirectory);
      if (decision) return stack === this.#stacks[0] ? decision : { ...decision, earlier: true };
    }
    return undefined;
  }

  /** What makes a search of this folder skip an entry that is not ignored, or nothing. */
  skippedBySearch(name: string, isDirectory: boolean): AiIgnoreDecision | undefined {
    return this.#stacks[0] && judgeNoise(this.#stacks[0], name, isDirectory);
  }

  /** Whether a file here is exempt from the built-in rules: a `!` line names it, or the rules are off. */
  isLifted(name: string): boolean {
    return this.#stacks.every((stack) => !stack.hasBuiltIns || isLifted(stack, name, false));
  }

  /**
   * The rules of a subfolder. Its own files are read again if they have changed. `names` saves looking for them: pass
   * its listing, or only the names in it that `RULE_ENTRY_NAMES` has.
   */
  enter(name: string, names?: readonly string[]): FolderRules {
    const folder = childPath(this.folder, name);
    const above = this.#stacks.map((stack) => descend(stack, name, folder));
    return new FolderRules(this.#context, folder, above, names);
  }
}

/** Joins two clean parts, many times quicker than `path.join`. */
export function childPath(folder: string, name: string): string {
  return folder.endsWith(sep) ? folder + name : folder + sep + name;
}
