import type { Tool } from '@skillbelt/sandbox-tools';
import type { SkillsToolOptions } from '../../config/toolbox-options.ts';
import { skillsTool } from '../skills-tool.ts';
import { SkillsBuilder } from './skills-builder.ts';

/** Fills the options of `skillsTool`. */
export class SkillsToolBuilder extends SkillsBuilder<SkillsToolOptions> {
  build(): Tool {
    return skillsTool(this.options);
  }
}

/** The `Skill` tool alone. */
export const SkillsTool = {
  builder: (options: SkillsToolOptions = {}): SkillsToolBuilder => new SkillsToolBuilder(options),
};
