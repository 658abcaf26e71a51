import { SkillbeltError } from '@skillbelt/policy';

/** A problem with a path that the jail allows. The message lacks its subject, because `atPath` puts the path before it. */
export class PathFault extends SkillbeltError {}
