import { parseJsonObject } from '../../../scan/parse-json-object.ts';
import { findInTree, type SourceTree } from '../tree/source-tree.ts';

/** The object in a tree's JSON file. Undefined if there is no such file, or it holds anything else. */
export function readTreeJson(tree: SourceTree, path: string): Record<string, unknown> | undefined {
  const real = findInTree(tree, path, 'file');
  return real === undefined ? undefined : parseJsonObject(new TextDecoder().decode(tree.read([real])[0]));
}
