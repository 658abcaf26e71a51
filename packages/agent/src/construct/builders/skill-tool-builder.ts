import type { Tool } from '@skillbelt/sandbox-tools';
import type { SkillsToolOptions } from '../../config/toolbox-options.ts';
import { skillsTool } from '../skills-tool.ts';
import { SkillsBuilder } from './skills-builder.ts';

/** Collects the options of {@link skillsTool}, one method at a time. */
export class SkillsToolBuilder extends SkillsBuilder<SkillsToolOptions> {
  /** Checks the options, loads the skills and returns the `Skill` tool. A wrong option throws `invalid-option`. */
  build(): Tool {
    return skillsTool(this.options);
  }
}

/** Builds only the `Skill` tool, for a host that has its own file tools. */
export const SkillsTool = {
  /** Starts a builder, with no options set unless you pass some. */
  builder: (options: SkillsToolOptions = {}): SkillsToolBuilder => new SkillsToolBuilder(options),
};
