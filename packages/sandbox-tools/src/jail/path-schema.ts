import * as z from 'zod';
import { lazy } from '../lazy.ts';

/** A path in a tool's input. */
export const pathSchema = lazy(() =>
  z
    .string()
    .max(4096)
    .refine((path) => !path.includes('\0'), 'A path cannot hold a NUL character.'),
);

/** The `file_path` of a tool's input. */
export const filePathSchema = lazy(() => pathSchema().min(1).describe('Absolute, or relative to the workspace'));
