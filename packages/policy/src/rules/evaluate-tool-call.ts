import { callTargets } from './call-targets.ts';
import { parseRule, type Rule } from './parse-rule.ts';
import type { Target, ToolCallContext } from './target.ts';
import { canonicalToolName, namesTool } from './tool-names.ts';
import type { ToolCall } from './touched.ts';

/** Lists of rules such as `Read`, `Bash(git:*)`, `Edit(docs/**)`, `WebFetch(domain:example.com)` and `mcp__db__*`. */
export interface ToolRules {
  /** Only calls that match one of these rules are allowed. An empty list allows none. By default, all are allowed. */
  allow?: readonly string[] | undefined;
  /** Calls that match one of these rules are denied, whatever `allow` says. None by default. */
  deny?: readonly string[] | undefined;
}

/** Whether the rules allow one call, and why. */
export interface ToolDecision {
  /** `true` if the call may run. */
  allowed: boolean;
  /**
   * The rule that decided, as written. If several rules together allow a shell line, this is the first, and `reason`
   * names them all.
   */
  rule?: string;
  /** A short explanation that is suitable for showing to a model. */
  reason: string;
  /** `deny` if a deny rule matched the call, and `allow` if no allow rule did. Absent if the call is allowed. */
  deniedBy?: 'deny' | 'allow';
}

const READERS = new Set(['Read', 'Grep', 'Glob', 'ListDirectory']);

/**
 * A path that is denied to one tool is also denied to the tools that could do the same thing. `Edit` counts as reading,
 * because its success or failure reveals what a file contains.
 */
const ALSO_DENIES = new Map([
  ['Read', ['Grep', 'Edit']],
  ['Edit', ['Write']],
  ['Write', ['Edit']],
]);

/** As in Claude Code, a path rule for `Read` covers every tool that reads, and one for `Edit` every tool that writes. */
const ALSO_ALLOWS = new Map([
  ['Read', ['Grep', 'Glob', 'ListDirectory']],
  ['Edit', ['Write']],
]);

/**
 * Decides whether rules allow a tool call. A deny rule wins over an allow rule. Every command in a shell line must be
 * allowed, and a call whose effect cannot be worked out matches every deny rule and no allow rule with a scope.
 */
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
    const what = scopes ? (await targets()).find((target) => scopes.some(target.mayMatch))?.label : tool;
    if (what) return { allowed: false, deniedBy: 'deny', rule: text, reason: `The rule ${text} denies ${what}.` };
  }
  if (!allow) return { allowed: true, reason: 'No rule limits this call.' };

  const rules = allow.map((text) => parseRule(text, context)).filter((each) => allows(each, tool));
  const unscoped = rules.find((rule) => !rule.scopes);
  if (unscoped) return allowedBy([unscoped.text]);
  if (READERS.has(tool) && context.skillDirectories?.length && allInSkill(await targets())) {
    return { allowed: true, reason: "Reading an active skill's own folder is always allowed." };
  }
  if (rules.length === 0) return notAllowed(tool, allow);

  const used = new Set<string>();
  for (const target of await targets()) {
    const rule = rules.find(({ scopes }) => scopes?.some(target.matches));
    if (rule) used.add(rule.text);
    else if (!target.isNoOp) return notAllowed(target.label, allow);
  }
  if (used.size > 0) return allowedBy([...used]);
  return (await targets()).length > 0
    ? { allowed: true, reason: 'This command runs no program and touches no file, so it needs no rule.' }
    : notAllowed('an empty call', allow);
}

function allows({ name, scopes, malformed }: Rule, tool: string): boolean {
  if (malformed) return false;
  return (
    namesTool(name, tool) || (scopes !== undefined && ALSO_ALLOWS.get(canonicalToolName(name))?.includes(tool) === true)
  );
}

function denies({ name, scopes }: Rule, tool: string): boolean {
  const ours = canonicalToolName(name);
  return (
    namesTool(name, tool) ||
    ours === canonicalToolName(tool) ||
    (scopes !== undefined && ALSO_DENIES.get(ours)?.includes(tool) === true)
  );
}

function allInSkill(targets: Target[]): boolean {
  return targets.length > 0 && targets.every(({ inSkill }) => inSkill);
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
