import type { Tool } from '@skillbelt/sandbox-tools';
import type { SkillsToolboxOptions } from '../../config/toolbox-options.ts';
import { createSkillsToolbox, type Toolbox } from '../skills-toolbox.ts';
import { ToolsBuilder } from './tools-builder.ts';

/** Collects the options of {@link createSkillsToolbox}, one method at a time. */
export class SkillsToolboxBuilder extends ToolsBuilder<SkillsToolboxOptions> {
  /**
   * Adds tools of your own, made with `defineTool()`. The active skills' tool rules apply to them too. None by default.
   */
  extraTools(...tools: (Tool | readonly Tool[])[]): this {
    return this.add('extraTools', tools.flat());
  }

  /** Checks the options, loads the skills and returns the toolbox. A wrong option throws `invalid-option`. */
  build(): Toolbox {
    return createSkillsToolbox(this.options);
  }

  /**
   * Builds the toolbox and returns only its tools. Each run of an SDK's loop is then a separate conversation. If a
   * conversation has several turns, use {@link build} and call `beginTurn` with each message.
   */
  buildTools(): Tool[] {
    return this.build().tools;
  }
}

/** Builds skills and tools for an agent that runs on another SDK. */
export const SkillsToolbox = {
  /** Starts a builder, with no options set unless you pass some. */
  builder: (options: SkillsToolboxOptions = {}): SkillsToolboxBuilder => new SkillsToolboxBuilder(options),
};
/** What `SkillsToolbox.builder().build()` returns. */
export type SkillsToolbox = Toolbox;
