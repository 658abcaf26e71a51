import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { isFolder, lstatIfExists, realPathIfPossible, resolveInside } from '@skillbelt/policy/internal/paths';
import { didYouMean, insideWorkspace, SKILLS_FOLDER } from '../../install/skills-root.ts';

const READ_THE_SHARED_FOLDER =
  'amp antigravity cline codex cursor droid gemini-cli github-copilot kilo opencode pi warp zed';
const NAMED_AS_THEIR_FOLDER = 'augment codebuddy continue crush goose junie openhands qoder roo trae windsurf';

/** The folder in which each tool looks for a project's skills, under the names that `skills --agent` takes. */
const AGENT_FOLDERS: ReadonlyMap<string, string> = new Map([
  ['claude-code', '.claude/skills'],
  ['kiro-cli', '.kiro/skills'],
  ['qwen-code', '.qwen/skills'],
  ['mistral-vibe', '.vibe/skills'],
  ...NAMED_AS_THEIR_FOLDER.split(' ').map((agent) => [agent, `.${agent}/skills`] as const),
  ...READ_THE_SHARED_FOLDER.split(' ').map((agent) => [agent, SKILLS_FOLDER] as const),
]);

/** Refuses a tool that is not known. */
export function checkAgents(agents: readonly string[]): void {
  const unknown = agents.find((agent) => !AGENT_FOLDERS.has(agent));
  if (unknown === undefined) return;
  const known = [...AGENT_FOLDERS.keys()].sort();
  const advice = didYouMean(unknown, known) || ` The agents are ${known.join(', ')}.`;
  throw new SkillbeltError('invalid-option', `There is no agent called "${unknown}".${advice}`);
}

/** The links that these tools still need to the skill in `directory`. Throws if something else has a link's place. */
export function missingLinks(workspace: string, directory: string, agents: readonly string[] = []): string[] {
  return agents.flatMap((agent) => {
    const folder = AGENT_FOLDERS.get(agent);
    const link = folder && join(insideWorkspace(workspace, folder), basename(directory));
    if (!link || link === directory || leadsTo(link, directory)) return [];
    if (!lstatIfExists(link)) return link;
    throw new SkillbeltError(
      'link-blocked',
      `${link} already exists, so ${agent} cannot get a link there. Move it away.`,
    );
  });
}

export function createLink(link: string, directory: string): void {
  mkdirSync(dirname(link), { recursive: true });
  // Windows lets every user make a junction, and other systems ignore the type.
  symlinkSync(relative(dirname(link), directory), link, 'junction');
}

/** The folders of other tools that exist in the workspace. */
export function agentFoldersIn(workspace: string): string[] {
  return [...new Set(AGENT_FOLDERS.values())]
    .flatMap((folder) => resolveInside(workspace, folder) ?? [])
    .filter(isFolder);
}

/** Deletes each link in these folders to the skill in `directory`, whichever tool made it. */
export function removeLinks(folders: readonly string[], directory: string): void {
  for (const link of folders.map((folder) => join(folder, basename(directory)))) {
    if (link !== directory && leadsTo(link, directory)) rmSync(link);
  }
}

function leadsTo(link: string, directory: string): boolean {
  return Boolean(lstatIfExists(link)?.isSymbolicLink()) && realPathIfPossible(link) === realPathIfPossible(directory);
}
