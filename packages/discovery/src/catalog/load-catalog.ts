import { SkillbeltError } from '@skillbelt/policy';
import { nearNames } from '@skillbelt/policy/internal/errors';
import { type Diagnostic, validateSkillDefinition } from '@skillbelt/skill-format';
import { quote } from '@skillbelt/skill-format/internal';
import { FirstWins } from '../scan/first-wins.ts';
import { resolveSources } from '../scan/resolve-sources.ts';
import type { Scope } from '../scan/scope.ts';
import type { SkillSource } from '../scan/source.ts';
import type { CatalogOptions, CatalogSkill, PluginSkills, SkillCatalog } from './catalog.ts';
import { liveFirst } from './live-first.ts';
import { preferShortNames, qualify } from './plugin-names.ts';
import { type SkillInspector, SkillLoader } from './skill-loader.ts';
import { skillRoots } from './skill-roots.ts';

/** Reads the metadata of every skill in the sources. A bad skill or source is a diagnostic, and the rest loads. */
export function loadCatalog(options: CatalogOptions = {}): SkillCatalog {
  const { skills, sources, scope, winners } = scanSources(options);
  const { workspace, diagnostics } = scope;
  return {
    workspace,
    skills,
    sources,
    diagnostics,
    shadowed: winners.shadowed,
    roots: skillRoots(skills, scope),
    ...catalogMethods(winners.byName, skills, { ...options, workspace }),
  };
}

/** All that one search of the sources saw. */
interface Scan {
  skills: CatalogSkill[];
  sources: SkillSource[];
  scope: Scope;
  /** Its keys are the qualified names of plugins' skills, and the names of all others. */
  winners: FirstWins<CatalogSkill>;
  loader: SkillLoader;
}

/** The search behind both loading and validation. */
export function scanSources(options: CatalogOptions, inspect?: SkillInspector): Scan {
  const { workspaceSkills = true, userSkills, plugins = [] } = options;
  const kind = {
    folder: 'skills',
    workspaceRoot: workspaceSkills,
    repositoryRoots: workspaceSkills,
    userRoot: userSkills,
  };
  const { sources, scope } = resolveSources(withPluginSources(options), kind);
  const winners = new FirstWins<CatalogSkill>('skill', scope.diagnostics, (skill) => skill.path);
  if (options.skills?.length) sources.unshift(addMemorySkills(options, winners, scope.diagnostics));

  const found: CatalogSkill[] = [];
  const loader = new SkillLoader(scope, options.strict ?? false, (skill) => found.push(skill), inspect);
  // A loaded policy reads its files again for each resource, so the catalog need not carry their text.
  const aiIgnorePolicy = { ...scope.rules.policy, ...(scope.policy.path && { rules: [] }), diagnostics: [] };
  for (const source of sources) {
    source.aiIgnorePolicy = aiIgnorePolicy;
    loader.loadSource(source);
    for (const skill of liveFirst(found.splice(0), source)) {
      winners.add(source.plugin ? qualify(skill, source.plugin) : skill);
    }
  }
  for (const command of plugins.flatMap(commandsOf)) winners.add(command);
  const skills = [...winners.byName.values()];
  if (plugins.length > 0) preferShortNames(skills);
  return { skills, sources, scope, winners, loader };
}

function withPluginSources(options: CatalogOptions): CatalogOptions {
  const { directories = [], plugins = [] } = options;
  const added = plugins.flatMap(({ name, skillSources }) => skillSources.map((each) => ({ ...each, plugin: name })));
  return added.length > 0 ? { ...options, directories: [...directories, ...added] } : options;
}

function commandsOf({ name, directory, commandSkills }: PluginSkills): CatalogSkill[] {
  const source: SkillSource = { origin: 'memory', status: 'found', plugin: name, pluginRoot: directory };
  return commandSkills.map((command) => qualify({ ...command, source }, name));
}

function addMemorySkills(
  { skills = [], strict }: CatalogOptions,
  winners: FirstWins<CatalogSkill>,
  diagnostics: Diagnostic[],
): SkillSource {
  const source: SkillSource = { origin: 'memory', status: 'found' };
  for (const definition of new Set(skills)) {
    const checked = validateSkillDefinition(definition, { strict });
    for (const diagnostic of checked.diagnostics) {
      diagnostics.push({
        ...diagnostic,
        message: `In the skill ${quote(String(definition.name))}: ${diagnostic.message}`,
      });
    }
    if (checked.skill) winners.add(Object.assign(checked.skill, { source }));
  }
  return source;
}

/** These are made outside the search function, so that their closures keep none of its memory alive. */
function catalogMethods(
  byName: Map<string, CatalogSkill>,
  skills: CatalogSkill[],
  options: CatalogOptions,
): Pick<SkillCatalog, 'get' | 'require' | 'refresh'> {
  for (const skill of options.plugins?.length ? skills : []) byName.set(skill.name, skill);
  return {
    get: (name) => byName.get(name),
    require(name) {
      const skill = byName.get(name);
      if (skill) return skill;
      const meanings = skills.filter(({ shortName }) => shortName === name).map((each) => each.name);
      if (meanings.length > 0) {
        const message = `Several plugins have a skill named ${quote(name)}. Use ${meanings.join(' or ')}.`;
        throw new SkillbeltError('skill-ambiguous', message);
      }
      const near = nearNames(name, byName.keys());
      const advice = near.length > 0 ? ` Did you mean ${near.map(quote).join(' or ')}?` : '';
      throw new SkillbeltError('skill-not-found', `There is no skill named ${quote(name)}.${advice}`);
    },
    refresh: () => loadCatalog(options),
  };
}
