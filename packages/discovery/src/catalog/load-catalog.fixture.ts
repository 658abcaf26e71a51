import { join } from 'node:path';
import type { Diagnostic } from '@skillbelt/skill-format';
import { createTree, type Tree } from '#testing';
import type { CatalogOptions, SkillCatalog } from './catalog.ts';
import { loadCatalog } from './load-catalog.ts';

export const WORKSPACE = 'ws/.agents/skills';
export const USER = 'home/.agents/skills';

/** The options for a tree whose workspace is `ws` and whose user folder is `home`. */
export function treeOptions(tree: Tree): { root: string; workspace: string; userDirectory: string } {
  const root = createTree({ 'ws/': '', ...tree });
  return { root, workspace: join(root, 'ws'), userDirectory: join(root, 'home') };
}

export function load(tree: Tree, options: CatalogOptions = {}): SkillCatalog & { root: string } {
  const { root, ...folders } = treeOptions(tree);
  return { root, ...loadCatalog({ ...folders, ...options }) };
}

export const names = ({ skills }: { skills: { name: string }[] }): string[] => skills.map(({ name }) => name);
export const codes = ({ diagnostics }: { diagnostics: Diagnostic[] }): string[] => diagnostics.map(({ code }) => code);
