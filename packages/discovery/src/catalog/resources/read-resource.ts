import { isUtf8 } from 'node:buffer';
import { basename, dirname, resolve } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { describeIgnored, mayHoldTokens, redactTokens } from '@skillbelt/policy/internal/aiignore';
import { errorMessage, nearNames } from '@skillbelt/policy/internal/errors';
import { isInside, isMissing, realPath } from '@skillbelt/policy/internal/paths';
import { quote } from '@skillbelt/skill-format/internal';
import { readWholeFile } from '../../scan/read-text-file.ts';
import { resolveSkill, type SkillReference } from '../activate-skill.ts';
import type { CatalogSkill } from '../catalog.ts';
import { currentResources, resourceRules } from './list-resources.ts';

const MAX_RESOURCE_BYTES = 64 * 1024 * 1024;

/** Reads a file of the skill's folder, as UTF-8 text or, with `{ as: 'bytes' }`, as it is. No path or link leads out. */
export function readResource(skill: SkillReference, path: string, options?: { as?: 'text' }): Promise<string>;
export function readResource(skill: SkillReference, path: string, options: { as: 'bytes' }): Promise<Buffer>;
export async function readResource(
  reference: SkillReference,
  path: string,
  options: { as?: 'text' | 'bytes' } = {},
): Promise<string | Buffer> {
  const bytes = readBytes(resolveSkill(reference), path);
  if (options.as === 'bytes') return bytes;
  if (isUtf8(bytes)) return new TextDecoder().decode(bytes);
  throw new SkillbeltError('resource-not-text', `${quote(path)} is not UTF-8 text. Read it with { as: 'bytes' }.`);
}

function readBytes(skill: CatalogSkill, path: string): Buffer {
  const { directory } = skill;
  if (!directory) throw notFound(skill, path);
  const subject = `${quote(path)} of the skill ${quote(skill.name)}`;
  try {
    const asWritten = resolve(directory, path);
    const real = realPath(asWritten);
    // The folder's path is not resolved again, so a link that has replaced the folder is not followed.
    if (real !== skill.path && !isInside(directory, real)) {
      throw new SkillbeltError('resource-outside', `${subject} is outside the skill's folder.`);
    }
    const rules = resourceRules(skill, directory);
    const decision = rules.decide(asWritten, real, false);
    if (decision.ignored) {
      throw new SkillbeltError('path-ignored', describeIgnored(asWritten, decision, rules.policy, subject));
    }
    const bytes = readWholeFile(real, MAX_RESOURCE_BYTES);
    const hidesTokens = mayHoldTokens(real) && !rules.at(dirname(real)).isLifted(basename(real));
    return hidesTokens ? Buffer.from(redactTokens(bytes.toString('latin1')), 'latin1') : bytes;
  } catch (cause) {
    if (isMissing(cause)) throw notFound(skill, path);
    if (cause instanceof SkillbeltError && cause.code !== 'not-a-file') throw cause;
    throw new SkillbeltError('resource-unreadable', `${subject} cannot be read: ${errorMessage(cause)}.`, { cause });
  }
}

function notFound(skill: CatalogSkill, path: string): SkillbeltError {
  const near = nearNames(
    path,
    currentResources(skill).map((resource) => resource.path),
  );
  const advice = near.length > 0 ? ` Did you mean ${near.map(quote).join(' or ')}?` : '';
  return new SkillbeltError('resource-not-found', `The skill ${quote(skill.name)} has no ${quote(path)}.${advice}`);
}
