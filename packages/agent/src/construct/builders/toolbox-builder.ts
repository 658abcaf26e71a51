import type { Tool } from '@skillbelt/sandbox-tools';
import type { SkillsToolboxOptions } from '../../config/toolbox-options.ts';
import { createSkillsToolbox, type Toolbox } from '../skills-toolbox.ts';
import { ToolsBuilder } from './tools-builder.ts';

/** Fills the options of `createSkillsToolbox`. */
export class SkillsToolboxBuilder extends ToolsBuilder<SkillsToolboxOptions> {
  extraTools(...tools: (Tool | readonly Tool[])[]): this {
    return this.add('extraTools', tools.flat());
  }

  build(): Toolbox {
    return createSkillsToolbox(this.options);
  }

  /** Tools for which each run of an SDK's loop is a conversation of its own. For more turns, use `build()`. */
  buildTools(): Tool[] {
    return this.build().tools;
  }
}

/** Skills and tools for an agent of your own. */
export const SkillsToolbox = {
  builder: (options: SkillsToolboxOptions = {}): SkillsToolboxBuilder => new SkillsToolboxBuilder(options),
};
export type SkillsToolbox = Toolbox;
