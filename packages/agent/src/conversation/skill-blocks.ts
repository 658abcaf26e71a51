const BLOCK = /^<skill_content name="([^"]*)">[\s\S]*?<\/skill_content>/gm;

/** The instructions of the skills in a conversation, by the name in their tag. */
export type SkillBlocks = Map<string, string>;

/** The activated skills in `texts`, oldest first. Of a skill that occurs twice, the later copy counts. */
export function skillBlocks(texts: readonly string[]): SkillBlocks {
  const blocks: SkillBlocks = new Map();
  for (const [block, name = ''] of texts.flatMap((text) => [...text.matchAll(BLOCK)])) {
    blocks.delete(name);
    blocks.set(name, block);
  }
  return blocks;
}
