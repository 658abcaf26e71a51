import { basename, dirname, join } from 'node:path';
import type { CatalogSkill } from '@skillbelt/discovery';
import { findVendorSkillFolders, readSkillText } from '@skillbelt/discovery/internal';
import type { SuppressedEvent } from '@skillbelt/policy';
import { isFolder, isInside, realPathIfPossible } from '@skillbelt/policy/internal/paths';
import type { Diagnostic } from '@skillbelt/skill-format';
import type { SkillView } from '../../catalog/skill-view.ts';
import type { Reason } from './reason.ts';

const ORIGINS = {
  memory: 'memory',
  file: 'a named file',
  directory: 'a named folder',
  package: 'a package',
  workspace: "the workspace's skills",
  repository: "the repository's skills",
  user: "the user's skills",
};

/** Every reason why the skill called `name` is offered or not. It is empty if no skill has that name. */
export function explainSkill(name: string, view: SkillView, suppressed: SuppressedEvent[]): Reason[] {
  const { catalog } = view;
  const skill = catalog.get(name);
  // A skill that did not load is known only by its folder.
  const isItsFolder = (path = ''): boolean => [basename(path), basename(dirname(path))].includes(name);
  const isItsOwn = (path = ''): boolean =>
    skill?.directory !== undefined && isInside(skill.directory, realPathIfPossible(path));
  const findings = catalog.diagnostics.filter(
    ({ path, code, severity }) =>
      path && severity !== 'info' && code !== 'skill-shadowed' && (isItsFolder(path) || isItsOwn(path)),
  );
  const vendorCopies = findVendorSkillFolders(catalog)
    .map((folder) => join(folder, name))
    .filter((path) => basename(path) === name && isFolder(path) && !isItsOwn(path));

  return [
    ...(skill ? loadedReasons(skill, view) : []),
    ...catalog.shadowed
      .filter((loser) => loser.name === name)
      .map(
        ({ path, source }): Reason => ({
          verdict: 'shadowed',
          path,
          message: `The one in ${ORIGINS[source.origin]} comes later, and of two skills with one name the first wins.`,
        }),
      ),
    ...findings.map(findingReason),
    ...suppressed
      .filter(({ path }) => isItsFolder(path) || (!skill && isFolder(join(path, name))))
      .map(
        ({ path, file, line }): Reason => ({
          verdict: 'hidden',
          path: file,
          line,
          message:
            catalog.diagnostics.find((found) => found.code === 'path-ignored' && found.path === path)?.message ??
            `A rule excludes ${path}.`,
        }),
      ),
    ...vendorCopies.map(
      (path): Reason => ({
        verdict: 'hidden',
        path,
        message: "Another tool's folder is loaded only with --skills-dir.",
      }),
    ),
  ];
}

function findingReason({ severity, path, line, message }: Diagnostic): Reason {
  return { verdict: severity === 'error' ? 'refused' : 'warning', path, line, message };
}

function loadedReasons(skill: CatalogSkill, { disabledBy }: SkillView): Reason[] {
  const lines = readSkillText(skill).split(/\r\n?|\n/);
  const at = (key: string): Pick<Reason, 'path' | 'line'> => {
    const written = new RegExp(`^\\W*${key.replaceAll('-', '[-_ ]?')}\\W*:`, 'i');
    return { path: skill.path, line: lines.findIndex((line) => written.test(line)) + 1 || undefined };
  };
  const pattern = disabledBy(skill);
  const origin = skill.source.plugin ? `the plugin ${skill.source.plugin}` : ORIGINS[skill.source.origin];
  const switchedOff = at('disable-model-invocation');
  const manual = switchedOff.line ? switchedOff : { path: join(skill.directory ?? '', 'agents/openai.yaml') };
  const reasons: (Reason | false | undefined)[] = [
    { verdict: 'loaded', ...at('name'), message: `It is the first skill with this name, and comes from ${origin}.` },
    pattern !== undefined && { verdict: 'hidden', message: `It is switched off by --disable ${pattern}.` },
    !skill.modelInvocable && { verdict: 'hidden', ...manual, message: 'It is hidden from the model.' },
    !skill.userInvocable && {
      verdict: 'hidden',
      ...at('user-invocable'),
      message: 'The user cannot start it by name.',
    },
    skill.allowedTools && {
      verdict: 'restricted',
      ...at('allowed-tools'),
      message: `It allows only: ${skill.allowedTools.join(', ') || 'no tools'}.`,
    },
    skill.disallowedTools && {
      verdict: 'restricted',
      ...at('disallowed-tools'),
      message: `It denies: ${skill.disallowedTools.join(', ')}.`,
    },
  ];
  return reasons.filter((reason) => typeof reason === 'object');
}
