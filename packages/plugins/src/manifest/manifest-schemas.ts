import * as z from 'zod';
import { agentPluginsSchema } from './dialects.ts';

const text = z.string().optional();

/** The manifest of Agent Plugins 1.0.0. Unknown fields and a malformed `extensions` are reported apart, as not fatal. */
export const portableManifest = z.object({
  $schema: z.literal(agentPluginsSchema('plugin')),
  name: z
    .string()
    .max(64)
    .regex(/^[a-z0-9]([a-z0-9.-]*[a-z0-9])?$/, 'expected lower-case letters and digits, with inner hyphens or periods')
    .refine((name) => !/--|\.\./.test(name), 'expected no -- or ..'),
  version: text,
  description: text,
  author: z.strictObject({ name: text, email: text, url: text }).optional(),
  homepage: text,
  repository: text,
  license: text,
  keywords: z.array(z.string()).optional(),
  extensions: z.unknown().optional(),
});

/** A name in the other dialects. It names the plugin's data folder too, so it must be one plain file name. */
export const vendorName = z.object({
  name: z
    .string()
    .trim()
    .min(1)
    .max(128)
    .regex(/^(?!\.+$)[^/\\:\p{Cc}\ufffd]*$/u, 'expected a name with no slash, colon or control character'),
});
