import { kind, type OptionKind, type OptionKinds } from '@skillbelt/sandbox-tools/internal';
import { z } from 'zod';
import { AGENT_OPTIONS } from '../../config/agent-options.ts';
import { TOOLBOX_OPTIONS } from '../../config/toolbox-options.ts';
import type { SessionSettings } from './configuration.ts';

export const SESSION_SETTINGS: OptionKinds<SessionSettings> = {
  system: AGENT_OPTIONS.system,
  instructionDiscovery: AGENT_OPTIONS.instructionDiscovery,
  mcpServers: AGENT_OPTIONS.mcpServers,
  model: kind.text,
  baseUrl: kind.text,
};

/** The options as a file can give them. Plugins are named by their folders. */
export const FILE_OPTIONS = asData({
  ...TOOLBOX_OPTIONS,
  ...SESSION_SETTINGS,
  plugins: kind.paths,
  $schema: kind.text,
});

function asData(kinds: OptionKinds): OptionKinds {
  const entries = Object.entries(kinds).map(([name, each]): [string, OptionKind] => {
    if (each.codeOnly) return [name, { ...each, expected: 'left out, since only code can give it', schema: z.never() }];
    return [name, { ...each, ...each.inFile, inner: each.inner && asData(each.inner) }];
  });
  return Object.fromEntries(entries);
}

function objectSchema(kinds: OptionKinds): z.ZodType {
  const fields = Object.entries(kinds)
    .filter(([, { codeOnly }]) => !codeOnly)
    .map(([name, { schema, inner }]) => [name, (inner ? z.union([schema, objectSchema(inner)]) : schema).optional()]);
  return z.strictObject(Object.fromEntries(fields));
}

/** The JSON Schema of a configuration file, made from the table that checks one. */
export function configJsonSchema(): object {
  return z.toJSONSchema(objectSchema(FILE_OPTIONS).meta({ title: 'Skillbelt configuration' }), { target: 'draft-07' });
}
