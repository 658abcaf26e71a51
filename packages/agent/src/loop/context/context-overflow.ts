/** What a server has said about a prompt that is too long for it. Some say neither number. */
export interface ContextOverflow {
  contextSize?: number;
  promptTokens?: number;
}

const REFUSAL =
  /context[_ ](?:length|size|window|limit)|(?:prompt|input) is too long|maximum (?:prompt|input) length|maximum number of tokens allowed|input tokens exceed/i;

/** In order: llama.cpp, OpenAI and vLLM, Anthropic twice, Gemini, and others that name a limit. */
const CONTEXT_SIZES = [
  /"n_ctx":\s*(\d+)/,
  /maximum (?:context|prompt|input) length (?:is |of )?(\d+)/i,
  /tokens > (\d+)/,
  /\d+ \+ \d+ > (\d+)/,
  /tokens allowed \(?(\d+)/,
  /(?:context (?:size|length|window)|limit)(?: of only| of| is)? \(?(\d+)/i,
];
const PROMPT_TOKENS = [
  /"n_prompt_tokens":\s*(\d+)/,
  /(\d+) in (?:the|your) (?:messages|prompt)/,
  /(?:resulted in|prompt contains|request has|too long:) (\d+)/,
  /(\d+) \+ \d+ > \d+/,
  /(?:token count|request) \((\d+)/,
];

/** Reads a provider's error, which in mid-stream may be its plain JSON. Any other failure returns nothing. */
export function contextOverflow(failure: unknown): ContextOverflow | undefined {
  const error = Object(Object(failure).lastError ?? failure);
  if (error.statusCode === 429 || error.code === 'context-exceeded') return undefined;
  const said = [error.responseBody, error.message, error.code, error.error?.message, error.error?.code];
  const text = said.join('\n').replace(/(?<=\d),(?=\d{3})/g, '');
  if (!REFUSAL.test(text)) return undefined;
  const first = (patterns: RegExp[]): number | undefined =>
    patterns.map((pattern) => Number(pattern.exec(text)?.[1])).find((number) => number > 0);
  return { contextSize: first(CONTEXT_SIZES), promptTokens: first(PROMPT_TOKENS) };
}
