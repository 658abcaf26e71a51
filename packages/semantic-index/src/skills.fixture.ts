import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { loadCatalog } from '@skillbelt/discovery';
import { cacheDirectory } from '@skillbelt/discovery/internal';
import { createTree, skillFile } from '#testing';
import { type EmbedOptions, localEmbedder } from './index.ts';

export const DESCRIPTIONS = {
  'pdf-forms': 'Extract text and tables from PDF files, and fill in PDF forms.',
  spreadsheet: 'Build spreadsheets with formulas and charts.',
  'code-review': 'Review source code for bugs and style. Use when asked to audit a pull request.',
  'dog-care': 'Feeding, walking and training dogs.',
  plan: 'Write a step-by-step implementation outline.',
  video: 'Cut and encode clips with ffmpeg.',
};

/** A workspace with those skills and `fillers` more, an empty home folder, and the options that name both. */
export function project(fillers = 0, descriptions: Record<string, string> = DESCRIPTIONS) {
  const filler = Array.from({ length: fillers }, (_, at) => [`filler-${at}`, `Maintain widget w${at} of the factory.`]);
  const all = [...Object.entries(descriptions), ...filler] as [string, string][];
  const workspace = createTree(
    Object.fromEntries(all.flatMap(([name, description]) => Object.entries(skill(name, description)))),
  );
  const options = { workspace, userDirectory: createTree() };
  return { ...options, options, file: join(workspace, '.skillbelt/skills-index'), catalog: () => loadCatalog(options) };
}

/** The tree of one skill in a workspace. */
export function skill(name: string, description: string, more: { body?: string; extra?: string } = {}) {
  return {
    [`.agents/skills/${name}/SKILL.md`]: skillFile(name, { description: JSON.stringify(description), ...more }),
  };
}

export const model = localEmbedder();

/** A temporary folder that holds the default model's files. */
export async function copyOfModel() {
  await model.embed(['Fetches the model if it is not there yet.'], { purpose: 'query' });
  const folder = createTree();
  cpSync(join(cacheDirectory(), 'models/Xenova/all-MiniLM-L6-v2'), folder, { recursive: true });
  return folder;
}

/** The real model under an id of its own, with a record of the texts that it was given. */
export function recordingEmbedder(id = 'recording') {
  const texts: string[] = [];
  const embed = (given: string[], options: EmbedOptions) => {
    texts.push(...given);
    return model.embed(given, options);
  };
  return { id, texts, embed };
}

export function names(matches: { name: string }[]) {
  return matches.map(({ name }) => name);
}
