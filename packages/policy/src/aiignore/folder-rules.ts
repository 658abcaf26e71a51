import { sep } from 'node:path';
import type { AiIgnoreDecision } from './decision.ts';
import type { Layer } from './layers.ts';
import { descend, isLifted, judgeEntry, judgeNoise, type RuleStack, withLayers } from './rule-stack.ts';

/** What the rules of every folder of one policy have in common. */
export interface RuleContext {
  /** Returns the layers of a folder's own rule files: first as the files are now, then in each earlier state. */
  ownLayers(folder: string, names: readonly string[] | undefined): (readonly Layer[])[];
  /** The real paths of folders that stay hidden whatever the rules and the mode say. */
  withheld: readonly string[];
}

const WITHHELD: AiIgnoreDecision = { ignored: true, source: 'other-user' };

/** All rules that apply to the entries of one folder. Later changes to the rule files do not affect this object. */
export class FolderRules {
  readonly folder: string;
  readonly #context: RuleContext;
  /** One stack for the rule files as they are now, then one for each earlier state. */
  readonly #stacks: readonly RuleStack[];
  readonly #withheldNames: readonly string[];

  /**
   * `above` holds the rules inherited from the parent folders. `names` is the folder's listing, if the caller has it.
   */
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

  /** A cache key: as long as it stays the same for a folder, so does the decision on each of its entries. */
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

  /**
   * Returns the decision that ignores an entry of this folder, if any. Rules that only filter searches do not count.
   */
  judge(name: string, isDirectory: boolean): AiIgnoreDecision | undefined {
    if (this.#withheldNames.includes(name)) return WITHHELD;
    for (const stack of this.#stacks) {
      const decision = judgeEntry(stack, name, isDirectory);
      if (decision) return stack === this.#stacks[0] ? decision : { ...decision, earlier: true };
    }
    return undefined;
  }

  /** Returns the decision that makes searches skip an entry of this folder although it is not ignored, if any. */
  skippedBySearch(name: string, isDirectory: boolean): AiIgnoreDecision | undefined {
    return this.#stacks[0] && judgeNoise(this.#stacks[0], name, isDirectory);
  }

  /** Whether a file here is exempt from the built-in rules: a `!` line names it, or the rules are off. */
  isLifted(name: string): boolean {
    return this.#stacks.every((stack) => !stack.hasBuiltIns || isLifted(stack, name, false));
  }

  /**
   * Returns the rules of a subfolder, reading its own rule files again if they have changed. To save a look at the
   * disk, pass its listing as `names`, or just the names in it that are in `RULE_ENTRY_NAMES`.
   */
  enter(name: string, names?: readonly string[]): FolderRules {
    const folder = childPath(this.folder, name);
    const above = this.#stacks.map((stack) => descend(stack, name, folder));
    return new FolderRules(this.#context, folder, above, names);
  }
}

/** Joins a normalized folder and a name, many times faster than `path.join`. */
export function childPath(folder: string, name: string): string {
  return folder.endsWith(sep) ? folder + name : folder + sep + name;
}
