import { callTargets, type ToolCall } from './call-targets.ts';
import { parseRule, type Rule } from './parse-rule.ts';
import type { Target, ToolCallContext } from './target.ts';
import { canonicalToolName, namesTool } from './tool-names.ts';

/** Lists of rules such as `Read`, `Bash(git:*)`, `Edit(docs/**)`, `WebFetch(domain:example.com)` and `mcp__db__*`. */
export interface ToolRules {
  /** Only these calls are allowed. With no list every call is; with an empty one, none. */
  allow?: readonly string[] | undefined;
  /** These calls are denied, whatever `allow` says. */
  deny?: readonly string[] | undefined;
}

/** What the rules say of one call. */
export interface ToolDecision {
  allowed: boolean;
  /** The deciding rule, as written. Where several rules share a shell line, the first; `reason` names them all. */
  rule?: string;
  /** One sentence, fit to show a model. */
  reason: string;
  /** Which list denied the call. */
  deniedBy?: 'deny' | 'allow';
}

const READERS = new Set(['Read', 'Grep', 'Glob', 'ListDirectory']);

/** A path that is denied to one of these tools is denied to the other, which could do the same to it. */
const ALSO_DENIES: Record<string, string> = { Read: 'Grep', Edit: 'Write', Write: 'Edit' };

/** Decides one call. Every command of a shell line must be allowed, and what cannot be judged is denied. */
export async function evaluateToolCall(
  { allow, deny = [] }: ToolRules,
  call: ToolCall,
  context: ToolCallContext,
): Promise<ToolDecision> {
  const { tool } = call;
  let known: Promise<Target[]> | undefined;
  const targets = (): Promise<Target[]> => (known ??= callTargets(call, context));

  for (const rule of deny.map((text) => parseRule(text, context)).filter((each) => denies(each, tool))) {
    const { text, scopes } = rule;
    const what = scopes ? (await targets()).find((target) => scopes.some(target.mayFit))?.label : tool;
    if (what) return { allowed: false, deniedBy: 'deny', rule: text, reason: `The rule ${text} denies ${what}.` };
  }
  if (!allow) return { allowed: true, reason: 'No rule limits this call.' };

  const rules = allow
    .map((text) => parseRule(text, context))
    .filter((each) => !each.malformed && namesTool(each.name, tool));
  const whole = rules.find((rule) => !rule.scopes);
  if (whole) return allowedBy([whole.text]);
  if (READERS.has(tool) && context.skillDirectories?.length && (await targets()).every((target) => target.inSkill)) {
    return { allowed: true, reason: "Reading an active skill's own folder is always allowed." };
  }
  if (rules.length === 0) return notAllowed(tool, allow);

  const used = new Set<string>();
  for (const target of await targets()) {
    const rule = rules.find(({ scopes }) => scopes?.some(target.fits));
    if (!rule) return notAllowed(target.label, allow);
    used.add(rule.text);
  }
  return used.size > 0 ? allowedBy([...used]) : notAllowed('an empty command', allow);
}

function denies({ name, scopes }: Rule, tool: string): boolean {
  const ours = canonicalToolName(name);
  return (
    namesTool(name, tool) || ours === canonicalToolName(tool) || (scopes !== undefined && ALSO_DENIES[ours] === tool)
  );
}

function allowedBy(rules: string[]): ToolDecision {
  return { allowed: true, rule: rules[0], reason: `Allowed by ${rules.join(', ')}.` };
}

function notAllowed(what: string, allow: readonly string[]): ToolDecision {
  return {
    allowed: false,
    deniedBy: 'allow',
    reason: `No rule allows ${what}. Allowed: ${allow.join(', ') || 'nothing'}.`,
  };
}
