import { generateSkillsPrompt } from '@skillbelt/skill-format';
import type { Resolved } from '../config/resolve-options.ts';
import type { SkillView } from './skill-view.ts';

/** How the model learns of skills: all at once, a few with each message, or only by searching. */
export type Disclosure = 'list' | 'shortlist' | 'search';

/** What the model is told of the catalog. It depends on no request, so prompts stay cacheable. */
export interface CatalogTexts {
  disclosure: Disclosure;
  toolDescription: string;
  /** The `<skills_instructions>` segment of the system prompt, or nothing. */
  segment: string;
}

const DEFAULT_TEMPLATE = `Loads a skill: instructions, often with files and scripts, for one kind of task.
When a request fits a skill's description, call this with its name before you do anything else, then follow the instructions that come back. Do not guess names.`;

const WHERE_SKILLS_ARE = {
  shortlist: `The skills that fit best come with each of the user's messages, in <available_skills>. If none of them fits, look for another with SkillSearch.`,
  search: 'Skills are not listed here. Before you start on a task, look for one that fits with SkillSearch.',
};

export function catalogTexts(
  view: SkillView,
  options: Resolved,
  bySize: Disclosure,
  listable = bySize === 'list',
): CatalogTexts {
  const { catalogPlacement = 'tool', toolName, toolDescriptionTemplate = DEFAULT_TEMPLATE } = options;
  const disclosure = catalogPlacement === 'none' ? 'search' : bySize;
  // A host that asks for the list in the system prompt gets it also where a minimum score adds a shortlist.
  const isListed = disclosure === 'list' || (listable && catalogPlacement === 'system');
  const listing = isListed ? generateSkillsPrompt([...view.offered.values()]) : WHERE_SKILLS_ARE[disclosure];
  if (catalogPlacement !== 'system' || view.offered.size === 0) {
    return { disclosure, toolDescription: fill(toolDescriptionTemplate, listing), segment: '' };
  }
  const lead = `When a request fits a skill's description, call the ${toolName} tool with its name first.`;
  return {
    disclosure,
    toolDescription: fill(toolDescriptionTemplate, 'See <skills_instructions> in the system prompt.'),
    segment: `<skills_instructions>\n${lead}\n${listing}\n</skills_instructions>`,
  };
}

function fill(template: string, listing: string): string {
  return template.includes('{skills}')
    ? template.replaceAll('{skills}', () => listing)
    : `${template}\n\n${listing}`.trimEnd();
}
