import { relative } from 'node:path';
import { hasNoErrors, resolveSources, type WalkEntry, walkSource } from '@skillbelt/discovery/internal';
import { toPosixPath } from '@skillbelt/policy/internal/paths';
import { parseFrontmatter } from '@skillbelt/skill-format';
import type { PluginCommand } from '../agent-plugin.ts';
import type { Bundle } from '../bundle/bundle.ts';
import { locatePart } from '../manifest/locate-part.ts';
import type { PluginHead } from '../manifest/read-manifest.ts';
import { expandPluginVariables } from '../variables.ts';

const MARKDOWN = /\.mdc?$/i;
/** A folder's own README, and the companion files that macOS leaves in archives. */
const NOT_A_PROMPT = /^(?:readme\.md$|\._)/i;

/** The Markdown files of a plugin's rules or commands, in path order, with their variables as written. */
export function readMarkdownPart(bundle: Bundle, head: PluginHead, part: 'rules' | 'commands'): PluginCommand[] {
  const paths = locatePart(bundle, head, part);
  if (paths.length === 0) return [];
  const { sources, scope } = resolveSources(bundle.searchOptions(paths), { folder: part });
  const files = new Map<string, PluginCommand | undefined>();
  for (const source of sources) {
    const file = ({ name, path, real }: WalkEntry): void => {
      if (!MARKDOWN.test(name) || NOT_A_PROMPT.test(name) || files.has(real)) return;
      const relativePath = toPosixPath(relative(source.path ?? path, path)) || name;
      files.set(real, readMarkdown(bundle, relativePath.replace(MARKDOWN, ''), real));
    };
    walkSource(source, scope, { folder: () => true, file });
  }
  bundle.adopt(scope.diagnostics);
  return [...files.values()].filter((file) => file !== undefined);
}

/** The rule or command with the variables that name its plugin's folders expanded. */
export function withFoldersFilledIn(file: PluginCommand, bundle: Bundle, head: PluginHead): PluginCommand {
  return { ...file, content: expandPluginVariables(file.content, head, bundle.options) };
}

function readMarkdown(bundle: Bundle, name: string, path: string): PluginCommand | undefined {
  const text = bundle.readText(path);
  if (text === undefined) return undefined;
  const { frontmatter, body, diagnostics } = parseFrontmatter(text, { path, strict: bundle.options.strict });
  bundle.adopt(diagnostics);
  if (!hasNoErrors(diagnostics)) return undefined;
  const { description } = frontmatter;
  return { name, path, ...(typeof description === 'string' && { description }), content: body, frontmatter };
}
