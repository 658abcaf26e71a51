import type { Diagnostic } from '@skillbelt/skill-format';
import * as z from 'zod/mini';
import type { LeftOutEntry } from '../install/list-entries.ts';
import { parseStored } from '../install/stored-format.ts';
import { sha256 } from '../publication/sha256.ts';

export const PLAN_VERSION = 1;
const OPERATIONS = ['create-directory', 'write-file', 'replace-file', 'copy-skill', 'replace-skill'] as const;
const STATUSES = ['ready', 'up-to-date', 'blocked'] as const;

/** One step of a migration. Its paths are relative to the workspace, with `/` between the parts. */
export interface MigrationAction {
  /** A checksum of the workspace and of all that the action does. */
  id: string;
  /** What the action does to its target. */
  operation: (typeof OPERATIONS)[number];
  /** The file or folder that the action writes. */
  target: string;
  /** Whether the action can be applied, is not needed or is blocked. */
  status: (typeof STATUSES)[number];
  /** The status or, for a blocked action, the cause. */
  code: string;
  /** The status or its cause, in words for a person. */
  message: string;
  /** What the content comes from, each with its fingerprint if it could be read. */
  sources: { path: string; digest?: string }[];
  /** The target's fingerprint at planning, if it existed. */
  before?: string;
  /** The target's fingerprint once the action is done. */
  after?: string;
  /** The whole text of a file to write. */
  content?: string;
  /** The entries of a skill that are not copied. */
  leftOut?: LeftOutEntry[];
}

/** An action before it has its id. */
export type PlannedAction = Omit<MigrationAction, 'id'>;

/** What a migration would do, as plain JSON. The same files always give the same plan. */
export interface MigrationPlan {
  /** The version of the plan's format. */
  version: typeof PLAN_VERSION;
  /** Absolute. Nothing outside it is read or written. */
  workspace: string;
  /** False when an action is blocked. The others can still be applied. */
  valid: boolean;
  /** The steps, in the order in which they are applied. */
  actions: MigrationAction[];
  /** The problems that planning found. */
  diagnostics: Diagnostic[];
}

/** Holds only what execution reads. */
function schema(): z.ZodMiniType<Pick<MigrationPlan, 'workspace' | 'actions'>> {
  return z.object({
    version: z.literal(PLAN_VERSION),
    workspace: z.string(),
    actions: z.array(
      z.object({
        id: z.string(),
        operation: z.enum(OPERATIONS),
        target: z.string(),
        status: z.enum(STATUSES),
        code: z.string(),
        message: z.string(),
        sources: z.array(z.object({ path: z.string(), digest: z.optional(z.string()) })),
        before: z.optional(z.string()),
        after: z.optional(z.string()),
        content: z.optional(z.string()),
      }),
    ),
  });
}

/** Checks the version and shape of a plan that has been stored. */
export function parsePlan(data: unknown): Pick<MigrationPlan, 'workspace' | 'actions'> {
  return parseStored({ kind: 'plan', version: PLAN_VERSION, schema: schema() }, 'The migration plan', data);
}

/** A checksum that reveals an edit to an action. Anyone can compute it, so execution checks every path as well. */
export function actionId(workspace: string, action: PlannedAction): string {
  const { operation, target, status, sources, before, after, content } = action;
  const fingerprints = sources.map(({ path, digest }) => [path, digest]);
  return sha256(JSON.stringify([workspace, operation, target, status, fingerprints, before, after, content])).slice(
    -16,
  );
}
