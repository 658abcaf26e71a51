import type { Skill } from './skill.ts';

interface Case {
  id: string;
  text: string;
  /** The most severe diagnostic. `any` is none or a warning. */
  worst: 'none' | 'warning' | 'error' | 'any';
  /** The fields that must match, or null where nothing may load. */
  skill: Partial<Skill> | null;
}

const LONG = `${'word '.repeat(219)}end.`;

/** Small files in a folder called `notes`, and the right result for each. */
export const SKILL_FILES: Case[] = [
  {
    id: 'plain',
    text: '---\nname: notes\ndescription: Takes notes.\n---\nSteps.\n',
    worst: 'none',
    skill: { name: 'notes', description: 'Takes notes.', body: 'Steps.', modelInvocable: true },
  },
  {
    id: 'crlf',
    text: '---\r\nname: notes\r\ndescription: Takes notes.\r\n---\r\nSteps.\r\n',
    worst: 'none',
    skill: { name: 'notes', description: 'Takes notes.' },
  },
  {
    id: 'byte-order-mark',
    text: '\ufeff---\nname: notes\ndescription: Takes notes.\n---\nSteps.\n',
    worst: 'none',
    skill: { name: 'notes', description: 'Takes notes.' },
  },
  {
    id: 'spaces-after-fences',
    text: '--- \nname: notes\ndescription: Takes notes.\n---  \nSteps.\n',
    worst: 'none',
    skill: { name: 'notes', description: 'Takes notes.', body: 'Steps.' },
  },
  {
    id: 'no-body-no-final-newline',
    text: '---\nname: notes\ndescription: Takes notes.\n---',
    worst: 'none',
    skill: { name: 'notes', description: 'Takes notes.', body: '' },
  },
  {
    id: 'wrapped-by-a-formatter',
    text: '---\nname: notes\ndescription: Takes notes\n  during meetings.\n---\nSteps.\n',
    worst: 'none',
    skill: { name: 'notes', description: 'Takes notes during meetings.' },
  },
  {
    id: 'value-on-next-line',
    text: '---\nname: notes\ndescription:\n  Takes notes\n  during meetings.\n---\nSteps.\n',
    worst: 'none',
    skill: { name: 'notes', description: 'Takes notes during meetings.' },
  },
  {
    id: 'folded',
    text: '---\nname: notes\ndescription: >-\n  Takes notes\n  during meetings.\n---\nSteps.\n',
    worst: 'none',
    skill: { name: 'notes', description: 'Takes notes during meetings.' },
  },
  {
    id: 'literal',
    text: '---\nname: notes\ndescription: |\n  Takes notes.\n  Files them.\n---\nSteps.\n',
    worst: 'none',
    skill: { name: 'notes', description: 'Takes notes.\nFiles them.' },
  },
  {
    id: 'escapes',
    text: '---\nname: notes\ndescription: "Use for \\"minutes\\" or caf\\u00e9 notes."\n---\nSteps.\n',
    worst: 'none',
    skill: { name: 'notes', description: 'Use for "minutes" or café notes.' },
  },
  {
    id: 'doubled-single-quote',
    text: "---\nname: notes\ndescription: 'Takes the team''s notes.'\n---\nSteps.\n",
    worst: 'none',
    skill: { name: 'notes', description: "Takes the team's notes." },
  },
  {
    id: 'other-scripts',
    text: '---\nname: notes\ndescription: 会議のメモを取る。Заметки 📝\n---\nSteps.\n',
    worst: 'none',
    skill: { name: 'notes', description: '会議のメモを取る。Заметки 📝' },
  },
  {
    id: 'dashes-in-value',
    text: '---\nname: notes\ndescription: "Before --- after."\n---\nSteps.\n',
    worst: 'none',
    skill: { name: 'notes', description: 'Before --- after.' },
  },
  {
    id: 'rule-and-table-in-body',
    text: '---\nname: notes\ndescription: Takes notes.\n---\nOne\n\n---\n\n| a |\n|---|\n| b |\n',
    worst: 'none',
    skill: { name: 'notes', body: 'One\n\n---\n\n| a |\n|---|\n| b |' },
  },
  {
    id: 'comment',
    text: '---\nname: notes # short\n# a remark\ndescription: Takes notes. # shorten this\n---\nSteps.\n',
    worst: 'none',
    skill: { name: 'notes', description: 'Takes notes.' },
  },
  {
    id: 'hashtag-is-text',
    text: '---\nname: notes\ndescription: Posts notes to the #team channel.\n---\nSteps.\n',
    worst: 'warning',
    skill: { name: 'notes', description: 'Posts notes to the #team channel.' },
  },
  {
    id: 'unquoted-colon',
    text: '---\nname: notes\ndescription: Use when: a meeting ends.\n---\nSteps.\n',
    worst: 'warning',
    skill: { name: 'notes', description: 'Use when: a meeting ends.' },
  },
  {
    id: 'colon-on-wrapped-line',
    text: '---\nname: notes\ndescription: Takes notes.\n  Triggers: minutes, recap\n---\nSteps.\n',
    worst: 'warning',
    skill: { name: 'notes', description: 'Takes notes. Triggers: minutes, recap' },
  },
  {
    id: 'leading-asterisk',
    text: '---\nname: notes\ndescription: **Always** take notes.\n---\nSteps.\n',
    worst: 'warning',
    skill: { name: 'notes', description: '**Always** take notes.' },
  },
  {
    id: 'leading-backtick',
    text: '---\nname: notes\ndescription: `notes` writes minutes.\n---\nSteps.\n',
    worst: 'warning',
    skill: { name: 'notes', description: '`notes` writes minutes.' },
  },
  {
    id: 'leading-bracket',
    text: '---\nname: notes\ndescription: [Beta] Takes notes.\n---\nSteps.\n',
    worst: 'warning',
    skill: { name: 'notes', description: '[Beta] Takes notes.' },
  },
  {
    id: 'unescaped-quotes',
    text: '---\nname: notes\ndescription: "Use for "minutes" only."\n---\nSteps.\n',
    worst: 'warning',
    skill: { name: 'notes', description: 'Use for "minutes" only.' },
  },
  {
    id: 'unindented-continuation',
    text: '---\nname: notes\ndescription: Takes notes\nduring meetings.\nlicense: MIT\n---\nSteps.\n',
    worst: 'warning',
    skill: { name: 'notes', description: 'Takes notes during meetings.', license: 'MIT' },
  },
  {
    id: 'two-bracket-hint',
    text: '---\nname: notes\ndescription: Takes notes.\nargument-hint: [topic] [date]\n---\nSteps.\n',
    worst: 'warning',
    skill: { name: 'notes', description: 'Takes notes.' },
  },
  {
    id: 'broken-unrelated-key',
    text: '---\nname: notes\nmetadata: {"a": [1, 2}\ndescription: Takes notes.\n---\nSteps.\n',
    worst: 'warning',
    skill: { name: 'notes', description: 'Takes notes.' },
  },
  {
    id: 'repeated-unrelated-key',
    text: '---\nname: notes\nversion: 1\ndescription: Takes notes.\nversion: 2\n---\nSteps.\n',
    worst: 'warning',
    skill: { name: 'notes', description: 'Takes notes.' },
  },
  {
    id: 'capitalised-keys',
    text: '---\nName: notes\nDescription: Takes notes.\n---\nSteps.\n',
    worst: 'warning',
    skill: { name: 'notes', description: 'Takes notes.' },
  },
  {
    id: 'blank-line-first',
    text: '\n---\nname: notes\ndescription: Takes notes.\n---\nSteps.\n',
    worst: 'warning',
    skill: { name: 'notes', description: 'Takes notes.' },
  },
  {
    id: 'html-comment-first',
    text: '<!-- generated -->\n---\nname: notes\ndescription: Takes notes.\n---\nSteps.\n',
    worst: 'warning',
    skill: { name: 'notes', description: 'Takes notes.' },
  },
  {
    id: 'name-from-folder',
    text: '---\ndescription: Takes notes.\n---\nSteps.\n',
    worst: 'warning',
    skill: { name: 'notes', description: 'Takes notes.' },
  },
  {
    id: 'name-unlike-folder',
    text: '---\nname: minutes\ndescription: Takes notes.\n---\nSteps.\n',
    worst: 'warning',
    skill: { name: 'minutes' },
  },
  {
    id: 'name-with-capitals',
    text: '---\nname: Meeting Notes\ndescription: Takes notes.\n---\nSteps.\n',
    worst: 'warning',
    skill: { name: 'Meeting Notes' },
  },
  {
    id: 'long-description',
    text: `---\nname: notes\ndescription: ${LONG}\n---\nSteps.\n`,
    worst: 'warning',
    skill: { name: 'notes', description: LONG },
  },
  {
    id: 'version-keeps-its-digits',
    text: '---\nname: notes\ndescription: Takes notes.\nmetadata:\n  version: 1.10\n---\nSteps.\n',
    worst: 'none',
    skill: { name: 'notes', metadata: { version: '1.10' } },
  },
  {
    id: 'nested-metadata',
    text: '---\nname: notes\ndescription: Takes notes.\nmetadata: {"host": {"needs": ["jq"]}}\n---\nSteps.\n',
    worst: 'any',
    skill: { name: 'notes', metadata: { host: { needs: ['jq'] } } },
  },
  {
    id: 'tools-with-spaces',
    text: '---\nname: notes\ndescription: Takes notes.\nallowed-tools: Read Bash(git log:*) Bash(cut -d, *)\n---\nSteps.\n',
    worst: 'none',
    skill: { name: 'notes', allowedTools: ['Read', 'Bash(git log:*)', 'Bash(cut -d, *)'] },
  },
  {
    id: 'tools-with-commas',
    text: '---\nname: notes\ndescription: Takes notes.\nallowed-tools: Read, Bash(git log:*), Bash(cut -d, *)\n---\nSteps.\n',
    worst: 'any',
    skill: { name: 'notes', allowedTools: ['Read', 'Bash(git log:*)', 'Bash(cut -d, *)'] },
  },
  {
    id: 'tools-as-list',
    text: '---\nname: notes\ndescription: Takes notes.\nallowed-tools:\n- Read\n- Bash(git log:*)\n- Bash(cut -d, *)\n---\nSteps.\n',
    worst: 'any',
    skill: { name: 'notes', allowedTools: ['Read', 'Bash(git log:*)', 'Bash(cut -d, *)'] },
  },
  {
    id: 'tools-as-flow-list',
    text: '---\nname: notes\ndescription: Takes notes.\nallowed-tools: [Read, Grep]\n---\nSteps.\n',
    worst: 'any',
    skill: { name: 'notes', allowedTools: ['Read', 'Grep'] },
  },
  {
    id: 'tools-camel-case',
    text: '---\nname: notes\ndescription: Takes notes.\nallowedTools:\n  - Read\n---\nSteps.\n',
    worst: 'any',
    skill: { name: 'notes', allowedTools: ['Read'] },
  },
  {
    id: 'tools-snake-case',
    text: '---\nname: notes\ndescription: Takes notes.\nallowed_tools: Read\n---\nSteps.\n',
    worst: 'any',
    skill: { name: 'notes', allowedTools: ['Read'] },
  },
  {
    id: 'manual-only',
    text: '---\nname: notes\ndescription: Takes notes.\ndisable-model-invocation: yes\n---\nSteps.\n',
    worst: 'any',
    skill: { name: 'notes', modelInvocable: false },
  },
  {
    id: 'tools-unclosed',
    text: '---\nname: notes\ndescription: Takes notes.\nallowed-tools: Read Bash(git:*\n---\nSteps.\n',
    worst: 'error',
    skill: null,
  },
  {
    id: 'tools-twice',
    text: '---\nname: notes\ndescription: Takes notes.\nallowed-tools: Read\nallowed-tools: Bash\n---\nSteps.\n',
    worst: 'error',
    skill: null,
  },
  {
    id: 'manual-only-unclear',
    text: '---\nname: notes\ndescription: Takes notes.\ndisable-model-invocation: sometimes\n---\nSteps.\n',
    worst: 'error',
    skill: null,
  },
  { id: 'no-description', text: '---\nname: notes\n---\nSteps.\n', worst: 'error', skill: null },
  { id: 'empty-description', text: '---\nname: notes\ndescription: ""\n---\nSteps.\n', worst: 'error', skill: null },
  { id: 'no-front-matter', text: '# Notes\n\nSteps.\n\n---\n\nMore.\n', worst: 'error', skill: null },
  {
    id: 'never-closed',
    text: '---\nname: notes\ndescription: Takes notes.\n\n# Notes\n\nSteps.\n',
    worst: 'error',
    skill: null,
  },
  {
    id: 'script-front-matter',
    text: '---js\n{ name: "notes", description: String(1 + 1) }\n---\nSteps.\n',
    worst: 'error',
    skill: null,
  },
  {
    id: 'merge-conflict',
    text: '---\nname: notes\n<<<<<<< ours\ndescription: One.\n=======\ndescription: Two.\n>>>>>>> theirs\n---\nSteps.\n',
    worst: 'error',
    skill: null,
  },
  { id: 'empty-file', text: '', worst: 'error', skill: null },
];
