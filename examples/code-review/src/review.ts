import { SkillsAgent } from '@skillbelt/agent';
import { scriptedModel } from '@skillbelt/agent/testing';
import { reviewer } from './scripted-reviewer.ts';

export const TASK = 'Review orders.py for bugs.';

/** Runs the task in `workspace`, logs each tool call, and returns the answer. */
export async function review(workspace: string, log: (line: string) => void): Promise<string> {
  const agent = SkillsAgent.builder()
    .chatModel(scriptedModel(reviewer))
    .workspace(workspace)
    .sourceMode('replace')
    .addSkillsDirectory('.agents/skills')
    .shell()
    .build();

  const { text } = await agent.chat(TASK, {
    onEvent(event) {
      if (event.type !== 'tool-call') return;
      log(`→ ${event.name} ${Object.values(Object(event.input)).join(' ').replaceAll(`${workspace}/`, '')}`);
    },
  });
  return text;
}
