import { Agent, type Model, run } from '@openai/agents';
import { createSandboxTools } from '@skillbelt/sandbox-tools';
import { toOpenAiAgentsTools } from '@skillbelt/sandbox-tools/openai-agents';

export async function ask(model: Model | string, workspace: string, prompt: string): Promise<string | undefined> {
  const tools = toOpenAiAgentsTools(createSandboxTools({ workspace, shell: true }));
  const { finalOutput } = await run(new Agent({ name: 'Assistant', model, tools }), prompt);
  return finalOutput;
}
