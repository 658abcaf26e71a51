import type { Diagnostic } from '../diagnostic.ts';
import type { FieldSet } from '../fields/field-set.ts';
import { readDocument } from '../fields/parse-frontmatter.ts';
import { trimBody } from '../frontmatter/split-document.ts';
import { Report } from '../report.ts';
import { readVersion } from '../skill/read-header.ts';

/** A sub-agent, declared in Markdown. It is data: nothing in it is executed. */
export interface AgentDefinition {
  /** The name by which a `Task` call or a skill chooses this agent. */
  name: string;
  /** What the agent is for. A model chooses agents by this text. */
  description: string;
  /** `version`, else `metadata.version`, else `unversioned`. */
  version: string;
  /** The system prompt: the Markdown after the front matter. */
  prompt: string;
  /** The tool rules that it keeps to. Absent when it sets no limit. */
  tools?: string[];
  /** The tool rules that are denied to it, whatever `tools` says. */
  disallowedTools?: string[];
  /** The name of the model that it asks for, such as `haiku`. */
  model?: string;
  /** The path of its file, if one was given. */
  path?: string;
  /** Every key as it is written, unknown ones too. */
  frontmatter: Record<string, unknown>;
}

/**
 * Reads Claude Code's `agents/*.md` or Copilot's `*.agent.md`. Without a `name`, the agent is called after the file
 * in `path`. `agent` is null when there is an error among the diagnostics.
 */
export function parseAgentDefinition(
  text: string,
  options: { path?: string; strict?: boolean } = {},
): { agent: AgentDefinition | null; diagnostics: Diagnostic[] } {
  const report = new Report(options, 'agent');
  const document = readDocument(text, report);
  const agent = document && readAgent(document.fields, document.body, options.path, report);
  return { agent: agent && !report.failed ? agent : null, diagnostics: report.diagnostics };
}

function readAgent(fields: FieldSet, body: string, path: string | undefined, report: Report): AgentDefinition {
  const fileName = path
    ?.split(/[\\/]/)
    .at(-1)
    ?.replace(/(?:\.agent)?\.md$/i, '');
  const name = fileName ? fields.text('name') : fields.requiredText('name', 'Add a line such as "name: reviewer".');
  const tools = fields.tools('tools') ?? fields.tools('allowed-tools');
  if (fields.get('tools') && fields.get('allowed-tools')) {
    const message = '"tools" and "allowed-tools" are the same restriction.';
    report.error('key-repeated', fields.at('allowed-tools'), message, 'Keep one of them.');
  }
  const disallowedTools = fields.tools('disallowed-tools');
  // Copilot takes a list of models, in order of preference.
  const models = fields.get('model')?.value;
  const model = Array.isArray(models) ? models.find((item) => typeof item === 'string') : fields.text('model');
  return {
    name: name ?? fileName ?? '',
    description: fields.requiredText('description', 'Say what the agent does and when to use it.') ?? '',
    version: readVersion(fields, Object(fields.get('metadata')?.value)),
    prompt: trimBody(body),
    ...(tools && { tools }),
    ...(disallowedTools && { disallowedTools }),
    ...(model && { model }),
    ...(path && { path }),
    frontmatter: fields.frontmatter,
  };
}
