import { MAX_LISTED_RESOURCES } from '../limits.ts';
import { element, escapeMarkup } from './escape-markup.ts';
import { fillPlaceholders, type PlaceholderValues } from './placeholders.ts';

/** A skill as it is handed to the model. */
export interface ActivatedSkill extends PlaceholderValues {
  /** The skill's name. */
  name: string;
  /** The skill's instructions, in Markdown. */
  body: string;
  /** The path of its `SKILL.md`. */
  path?: string;
  /** The paths of its other files, relative to its folder. */
  resources?: readonly string[];
}

/** The body holds code, which escaping would spoil, so only the tags that could end or forge the wrapper change. */
const WRAPPER_TAG = /<(?=\s*(?:\/\s*)?skill_(?:content|resources))/gi;

/**
 * The `<skill_content>` block: the body with its placeholders filled in, where the skill is, and its resources.
 * Arguments for which the body has no placeholder follow the block.
 */
export function renderActivatedSkill(skill: ActivatedSkill): string {
  const { name, body, path, directory, resources = [] } = skill;
  const location = [
    path && `Skill file: ${path}`,
    directory && `Skill directory: ${directory}\nRelative paths in this skill start from that directory.`,
  ];
  const { text: instructions, unplaced } = fillPlaceholders(body, skill);
  const text = [instructions, location.filter(Boolean).join('\n')].filter(Boolean).join('\n\n');
  return [
    `<skill_content name="${escapeMarkup(name)}">`,
    text.replace(WRAPPER_TAG, '&lt;'),
    ...(resources.length > 0 ? ['', ...resourceLines(resources)] : []),
    '</skill_content>',
    ...(unplaced ? ['', `ARGUMENTS: ${unplaced.replace(WRAPPER_TAG, '&lt;')}`] : []),
  ].join('\n');
}

function resourceLines(resources: readonly string[]): string[] {
  const more = resources.length - MAX_LISTED_RESOURCES;
  return [
    '<skill_resources>',
    ...resources.slice(0, MAX_LISTED_RESOURCES).map((resource) => element('file', resource)),
    ...(more > 0 ? [`… and ${more} more. List the skill directory to see them.`] : []),
    '</skill_resources>',
  ];
}
