import { SkillbeltError } from '@skillbelt/policy';
import { errorCode, errorMessage } from '@skillbelt/policy/internal/errors';
import type { LockEntry } from '../lock/lock-file.ts';
import type { PackageKind } from '../tree/list-files.ts';
import type { SourceTree } from '../tree/source-tree.ts';

/** A skill or a plugin that a source holds. */
export interface OfferedPackage {
  /** Whether it is a skill or a plugin. */
  kind: PackageKind;
  /** The name under which it would be installed. */
  name: string;
  /** Its author's description. */
  description: string;
}

/** A skill or a plugin in a tree, and what the lock file says of that place. */
export interface Located {
  kind: PackageKind;
  name: string;
  tree: SourceTree;
  folder: string;
  entry: Omit<LockEntry, 'computedHash'>;
}

/** Something that can be chosen. Only `locate` fetches what lies outside the source itself. */
export interface Offer extends OfferedPackage {
  /** It is taken only by name, as a test fixture is. */
  hidden?: boolean;
  locate(): Promise<Located>;
}

/** Why something could not be read, restored or updated. */
export interface PackageProblem {
  /** The name of the skill or plugin. */
  name: string;
  /** A stable code for the cause, safe to match on. */
  code: string;
  /** The cause, in words for a person. */
  message: string;
}

/** What a source holds, and what in it cannot be read. */
export interface Offers {
  offers: Offer[];
  problems: PackageProblem[];
}

/** A refusal, as the problem of one name. Any other error is a fault in the program, and is thrown again. */
export function problemOf(name: string, error: unknown): PackageProblem {
  const code = errorCode(error);
  if (code === undefined) throw error;
  return { name, code, message: errorMessage(error) };
}

/** The error that ends a command which cannot go on without that name. */
export function refusalOf({ name, code, message }: PackageProblem): SkillbeltError {
  return new SkillbeltError(code, `${name}: ${message}`);
}
