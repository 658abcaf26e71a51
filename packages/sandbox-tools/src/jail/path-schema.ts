import { z } from 'zod';

/** A path in a tool's input. */
export const pathSchema = z
  .string()
  .max(4096)
  .refine((path) => !path.includes('\0'), 'A path cannot hold a NUL character.');

/** The `file_path` of a tool's input. */
export const filePathSchema = pathSchema.min(1).describe('Absolute, or relative to the workspace');
