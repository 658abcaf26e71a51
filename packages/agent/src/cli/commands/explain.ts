import { basename, dirname, resolve } from 'node:path';
import type { SuppressedEvent } from '@skillbelt/policy';
import { expandHome, lstatIfExists, realPathIfPossible } from '@skillbelt/policy/internal/paths';
import type { Command } from 'commander';
import { loadSnapshot } from '../../catalog/snapshot.ts';
import { resolveOptions } from '../../config/resolve-options.ts';
import { TOOLBOX_OPTIONS } from '../../config/toolbox-options.ts';
import { explainPath } from '../explain/explain-path.ts';
import { explainSkill } from '../explain/explain-skill.ts';
import { type ToolFlags, typedPath, withToolFlags } from '../flags.ts';
import { place } from '../print-diagnostics.ts';
import { print, printJson } from '../terminal.ts';
import { toolboxOptions } from '../toolbox-options.ts';

export function define(command: Command): void {
  withToolFlags(command).argument('<skill-or-path>').action(explain);
}

function explain(subject: string, flags: ToolFlags): void {
  const suppressed: SuppressedEvent[] = [];
  const options = resolveOptions('explain', toolboxOptions(flags), TOOLBOX_OPTIONS);
  const snapshot = loadSnapshot({ ...options, onSuppressed: (event) => suppressed.push(event) }, true);
  const { catalog } = snapshot;
  const typed = expandHome(typedPath(subject));
  const path = lstatIfExists(typed) ? typed : resolve(catalog.workspace, expandHome(subject));

  // The path of a skill's folder or file stands for the skill too.
  const folder = /^skill\.md$/i.test(basename(path)) ? dirname(path) : path;
  const real = realPathIfPossible(folder);
  const owner = [...catalog.skills, ...catalog.shadowed].find(({ directory }) => directory === real);
  const reasons = explainSkill(owner?.name ?? (folder === path ? subject : basename(folder)), snapshot, suppressed);
  const isPath = lstatIfExists(path) !== undefined || (reasons.length === 0 && /[./\\]/.test(subject));
  if (isPath) reasons.push(...explainPath(path, snapshot, options));
  if (reasons.length === 0) catalog.require(subject);

  if (flags.json) printJson({ subject, reasons });
  else
    for (const reason of reasons)
      print(`${reason.verdict.padEnd(10)} ${reason.message}${reason.path ? ` (${place(reason)})` : ''}`);
}
