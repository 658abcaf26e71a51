// What comes from a plugin always answers to `plugin:name`. It is listed under its short name while nothing else has
// that name, so adding a plugin never takes a name from another plugin or from the user's own skills.

/** A skill, command or agent definition, which has two more names if it comes from a plugin. */
export interface PluginNames {
  /** The name under which it is listed: `shortName` if nothing else has that name, else `qualifiedName`. */
  name: string;
  /** Its name within its plugin, such as `review`. Absent if it has no plugin. */
  shortName?: string;
  /** Its name with its plugin's, such as `kit:review`. Absent if it has no plugin. */
  qualifiedName?: string;
}

/** A copy of `item` under the name `plugin:name`. An author may have written that prefix already. */
export function qualify<Item extends { name: string }>(item: Item, plugin: string): Item & PluginNames {
  const qualifiedName = item.name.startsWith(`${plugin}:`) ? item.name : `${plugin}:${item.name}`;
  return { ...item, name: qualifiedName, shortName: item.name, qualifiedName };
}

/** Renames each qualified item to its short name, if no other item has that name. */
export function preferShortNames(items: readonly PluginNames[]): void {
  const rivals = Map.groupBy(items, ({ name, shortName }) => shortName ?? name);
  const taken = new Set(items.map(({ name }) => name));
  for (const [name, [item, ...others]] of rivals) {
    if (item && others.length === 0 && !taken.has(name)) item.name = name;
  }
}

/** Every name by which a rule or a pattern can mean the item. */
export function namesOf({ name, shortName, qualifiedName }: PluginNames): string[] {
  return shortName && qualifiedName ? [shortName, qualifiedName] : [name];
}
