import type { Tool } from '../tool.ts';

/** Makes `target.description` follow the tool's, which may be a getter, until the host assigns one of its own. */
export function followDescription<Target extends object>(tool: Tool, target: Target): Target & { description: string } {
  let assigned: string | undefined;
  return Object.defineProperty(target, 'description', {
    enumerable: true,
    get: () => assigned ?? tool.description,
    set: (description: string) => {
      assigned = description;
    },
  }) as Target & { description: string };
}
