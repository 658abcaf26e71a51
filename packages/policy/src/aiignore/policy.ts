import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Diagnostic } from '@skillbelt/skill-format';
import { errorMessage } from '../errors/errors.ts';
import { readBounded } from '../limits/read-bounded.ts';
import { FOLDS_CASE, lstatIfExists, realPath } from '../paths/containment.ts';
import { expandHome } from '../paths/expand-home.ts';
import { likelyMeaning } from './likely-meaning.ts';

export const AI_IGNORE_FILE = '.aiignore';
const MAX_BYTES = 1024 * 1024;

/** How far `.aiignore` reaches. `discovery` hides, `read` also refuses reading, `read-write` also refuses writing. */
export type AiIgnoreMode = 'discovery' | 'read' | 'read-write';

/** One pattern, in the syntax of `.gitignore`. */
export interface AiIgnoreRule {
  pattern: string;
  /** Counted from 1. */
  line: number;
}

/** The rules of one workspace, as plain data. */
export interface AiIgnorePolicy {
  /** The absolute folder that the rules are relative to, as the host spelled it. */
  readonly workspace: string;
  readonly realWorkspace: string;
  /** Where the rules are loaded from, whether or not a file is there. A compiled policy has none. */
  readonly path?: string;
  readonly rules: readonly AiIgnoreRule[];
  /** Set where the file system takes `A` and `a` for one name. */
  readonly ignoreCase: boolean;
  /** Why the file could not be read. The one rule is then `*`. */
  readonly unreadable?: string;
  readonly diagnostics: readonly Diagnostic[];
}

/** Makes a policy from text in the syntax of `.gitignore`. */
export function compileAiIgnorePolicy(text: string, { workspace = '.' }: { workspace?: string } = {}): AiIgnorePolicy {
  const rules: AiIgnoreRule[] = [];
  const diagnostics: Diagnostic[] = [];
  for (const [index, pattern] of text
    .replace(/^\uFEFF/, '')
    .split(/\r\n|\r|\n/)
    .entries()) {
    if (!pattern.trim() || pattern.startsWith('#')) continue;
    const line = index + 1;
    rules.push({ pattern, line });
    const meant = likelyMeaning(pattern);
    if (meant === undefined) continue;
    rules.push({ pattern: meant, line });
    diagnostics.push({
      severity: 'warning',
      code: 'aiignore-pattern-repaired',
      message: `Git would take ${JSON.stringify(pattern)} letter for letter. It is also read as ${JSON.stringify(meant)}.`,
      line,
      hint: 'Write the pattern alone on its line, with / between folders.',
    });
  }
  const root = resolve(expandHome(workspace));
  // Linux has such folders too: a Windows drive under WSL, or a Mac's folder in a container.
  const ignoreCase = FOLDS_CASE || existsSync(join(root, AI_IGNORE_FILE.toUpperCase()));
  return { workspace: root, realWorkspace: realPath(root), rules, ignoreCase, diagnostics };
}

/** Loads `<workspace>/.aiignore`. With no such file nothing is ignored; with one that cannot be read, everything is. */
export function loadAiIgnorePolicy({ workspace = '.' }: { workspace?: string } = {}): AiIgnorePolicy {
  const path = resolve(expandHome(workspace), AI_IGNORE_FILE);
  return fromSource(readSource(path), workspace, path);
}

/** A loaded policy as its file stands now: the same object while the text is the same. */
export function refreshAiIgnorePolicy(policy: AiIgnorePolicy): AiIgnorePolicy {
  if (policy.path === undefined) return policy;
  const source = readSource(policy.path);
  return typeof source === 'string' && source === loadedText.get(policy)
    ? policy
    : fromSource(source, policy.workspace, policy.path);
}

type Source = string | { unreadable: string };

const loadedText = new WeakMap<AiIgnorePolicy, string>();

function readSource(path: string): Source {
  try {
    if (!lstatIfExists(path)) return '';
    const { bytes, size } = readBounded(path, MAX_BYTES);
    if (size > MAX_BYTES) return { unreadable: 'it is larger than 1 MiB' };
    const text = new TextDecoder().decode(bytes);
    // A stray byte in a comment changes no rule.
    return /\0|^(?!#).*\uFFFD/m.test(text) ? { unreadable: 'it is not saved as UTF-8' } : text;
  } catch (error) {
    return { unreadable: errorMessage(error) };
  }
}

function fromSource(source: Source, workspace: string, path: string): AiIgnorePolicy {
  if (typeof source === 'string') {
    const compiled = compileAiIgnorePolicy(source, { workspace });
    const policy = { ...compiled, path, diagnostics: compiled.diagnostics.map((found) => ({ ...found, path })) };
    loadedText.set(policy, source);
    return policy;
  }
  const diagnostic: Diagnostic = {
    severity: 'error',
    code: 'aiignore-unreadable',
    message: `${AI_IGNORE_FILE} cannot be read (${source.unreadable}), so every path in the workspace is ignored.`,
    path,
    hint: 'Make it a readable UTF-8 text file, or remove it.',
  };
  return { ...compileAiIgnorePolicy('*', { workspace }), ...source, path, diagnostics: [diagnostic] };
}
