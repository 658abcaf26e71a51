import { createSandboxTools } from '@skillbelt/sandbox-tools';
import { toAiSdkTools } from '@skillbelt/sandbox-tools/ai-sdk';
import { generateText, type LanguageModel, stepCountIs } from 'ai';

export async function ask(model: LanguageModel, workspace: string, prompt: string): Promise<string> {
  const tools = toAiSdkTools(createSandboxTools({ workspace, shell: true }));
  const { text } = await generateText({ model, tools, prompt, stopWhen: stepCountIs(20) });
  return text;
}
