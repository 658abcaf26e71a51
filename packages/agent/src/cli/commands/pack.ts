import { packSkill } from '@skillbelt/discovery';
import type { Command } from 'commander';
import { type CommonFlags, typedPath, withCommonFlags } from '../flags.ts';
import { printDiagnostics, shortPath } from '../print-diagnostics.ts';
import { printLeftOut } from '../print-left-out.ts';
import { counted, print, printJson } from '../terminal.ts';

interface PackFlags extends CommonFlags {
  outputDir?: string;
  strict?: boolean;
}

export function define(command: Command): void {
  withCommonFlags(command)
    .argument('<path>', "the skill's folder", typedPath)
    .option('-o, --output-dir <dir>', 'write NAME.skill to this folder (default: the current one)', typedPath)
    .option('--strict', 'refuse a skill that breaks the Agent Skills specification')
    .action(pack);
}

async function pack(path: string, flags: PackFlags): Promise<void> {
  const { workspace, userDirectory, strict, outputDir: outputDirectory = process.cwd() } = flags;
  const packed = await packSkill(path, { workspace, userDirectory, strict, outputDirectory });
  if (flags.json) return printJson(packed);
  printDiagnostics(packed.diagnostics);
  print(
    `Wrote ${shortPath(packed.path)}: ${counted(packed.files.length, 'file')}, ${counted(packed.size, 'byte')}.`,
    'green',
  );
  printLeftOut(packed.leftOut);
  print(`  ${packed.digest}`, 'dim');
}
