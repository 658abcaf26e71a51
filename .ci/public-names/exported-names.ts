import { globSync, readFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import type { Node } from 'typescript/ast';
import { API, type Checker, ModifierFlags, SymbolFlags, type Symbol as TsSymbol } from 'typescript/sync';

/** A name that a package exports, or a member of one, such as `@skillbelt/discovery CatalogOptions.strict`. */
export interface PublicName {
  name: string;
  isDocumented: boolean;
}

interface Manifest {
  name: string;
  exports: Record<string, { '@skillbelt/source'?: string }>;
}

/** Lists what the packages in the repository at `root` export, as the compiler and so an editor see it. */
export function exportedNames(root: string): PublicName[] {
  const entries = publicEntries(root);
  using api = new API({ cwd: root });
  const config = join(root, 'tsconfig.json');
  const project = api.createSnapshot({ openProjects: [config] }).getConfiguredProject(config);
  if (!project) throw new Error(`The compiler could not open ${config}.`);
  const { checker, program } = project;

  // A name that a higher package exports again is listed there too, but its members stand only once.
  const expanded = new Set<TsSymbol>();
  return entries.flatMap(([specifier, file]) => {
    const source = program.getSourceFile(file);
    const module = source && checker.getSymbolAtLocation(source);
    if (!module) throw new Error(`The compiler found no module in ${file}.`);

    return checker.getExportsOfModule(module).flatMap((exported) => {
      const symbol = exported.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      const members = expanded.has(symbol) ? [] : membersOf(symbol, checker);
      expanded.add(symbol);
      const describe = (name: string, described: TsSymbol): PublicName => ({
        name: `${specifier} ${name}`,
        isDocumented: described.getDocumentationComment(checker) !== '',
      });
      return [
        describe(exported.name, symbol),
        ...members.map((member) => describe(`${exported.name}.${member.name}`, member)),
      ];
    });
  });
}

/** Pairs each import specifier that users may write with its source file. The agent, which exports the rest again, is last. */
function publicEntries(root: string): [specifier: string, file: string][] {
  const isAgent = (path: string): number => Number(dirname(path).endsWith('agent'));
  return globSync(join(root, 'packages/*/package.json'))
    .sort((a, b) => isAgent(a) - isAgent(b) || a.localeCompare(b))
    .flatMap((path) => {
      const { name, exports }: Manifest = JSON.parse(readFileSync(path, 'utf8'));
      return Object.entries(exports).flatMap(([subpath, { '@skillbelt/source': source }]): [string, string][] =>
        source && !/^\.\/(internal|cli)\b/.test(subpath)
          ? [[posix.join(name, subpath), join(dirname(path), source)]]
          : [],
      );
    });
}

/** The fields and methods of a type or a class, static ones included, as far as this repository declares them. */
function membersOf(symbol: TsSymbol, checker: Checker): TsSymbol[] {
  const types = [
    ...(symbol.flags & SymbolFlags.Type ? [checker.getDeclaredTypeOfSymbol(symbol)] : []),
    ...(symbol.flags & (SymbolFlags.Class | SymbolFlags.Variable) ? [checker.getTypeOfSymbol(symbol)] : []),
  ];
  return types
    .flatMap((type) => checker.getPropertiesOfType(type))
    .filter(({ name, declarations: [declaration] }) => {
      const isOurs = declaration !== undefined && !declaration.path.includes('/node_modules/');
      return isOurs && !name.startsWith('__') && !name.startsWith('#') && !isHidden(declaration.resolve());
    });
}

function isHidden(declaration: Node | undefined): boolean {
  const flags = declaration && 'modifierFlags' in declaration ? Number(declaration.modifierFlags) : 0;
  return (flags & ModifierFlags.NonPublicAccessibilityModifier) !== 0;
}
