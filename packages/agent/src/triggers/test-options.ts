import { kind, type OptionKinds } from '@skillbelt/sandbox-tools/internal';
import type { ChatModel } from '../config/model-options.ts';
import {
  SKILLS_TOOL_OPTIONS,
  type SkillsToolboxOptions,
  type SkillsToolOptions,
  TOOLBOX_OPTIONS,
} from '../config/toolbox-options.ts';

/** Which skills `testSkills` tests, the catalog that they compete with, and who chooses among them. */
export interface TestSkillsOptions
  extends SkillsToolOptions,
    Pick<SkillsToolboxOptions, 'catalogPlacement' | 'semanticDiscovery' | 'defaultOptions'> {
  /** A skill's folder, its `SKILL.md`, one of its trigger files, or a folder of skills. By default, the whole catalog. */
  path?: string;
  /** A trigger file from anywhere, in place of the skill's own. `path` must then be one skill. None by default. */
  queries?: string;
  /** The model to ask. By default none is asked, and requests are ranked by their words. */
  chatModel?: ChatModel;
  /** How often the model gets each request. The default is 3. */
  runs?: number;
  /** Stops the test. */
  signal?: AbortSignal;
}

const { catalogPlacement, semanticDiscovery, defaultOptions, chatModel } = TOOLBOX_OPTIONS;

export const TEST_OPTIONS: OptionKinds<TestSkillsOptions> = {
  ...SKILLS_TOOL_OPTIONS,
  ...{ catalogPlacement, semanticDiscovery, defaultOptions, chatModel },
  path: kind.path,
  queries: kind.path,
  runs: kind.positive,
  signal: kind.object,
};
