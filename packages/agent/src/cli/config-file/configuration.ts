import type { SkillsAgentOptions } from '../../config/agent-options.ts';
import type { SkillsToolboxOptions } from '../../config/toolbox-options.ts';

/** What only `run` and `chat` take from a configuration file. */
export interface SessionSettings extends Pick<SkillsAgentOptions, 'system' | 'instructionDiscovery' | 'mcpServers'> {
  /** As `--model`. */
  model?: string;
  /** As `--base-url`. */
  baseUrl?: string;
}

/** What the configuration files of one command say. */
export interface Configuration {
  /** The files that were read. A later one wins. */
  files: string[];
  options: SkillsToolboxOptions;
  session: SessionSettings;
}
