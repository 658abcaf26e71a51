import { reviewSkills } from '@skillbelt/discovery';
import type { Command } from 'commander';
import { noteRemarks, printReviews } from '../remote/print-review.ts';
import { fetchOptions, type SourceFlags, typedSource, withSourceFlags } from '../remote/source-flags.ts';
import { printJson } from '../terminal.ts';

export function define(command: Command): void {
  withSourceFlags(command).action(review);
}

async function review(source: string, flags: SourceFlags): Promise<void> {
  const options = { ...fetchOptions(flags), skills: flags.skill, plugins: flags.plugin };
  const result = await reviewSkills(typedSource(source, flags), options);
  if (flags.json) return printJson(result);
  printReviews(result.reviews);
  noteRemarks(result);
}
