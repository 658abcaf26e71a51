import { SkillbeltError } from '@skillbelt/policy';

/** What is wrong with a path that the jail allows. The message is a predicate: `atPath` puts the path before it. */
export class PathFault extends SkillbeltError {}
