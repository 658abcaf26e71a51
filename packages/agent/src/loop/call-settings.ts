import type { CallSettings, ChatModel } from '../config/model-options.ts';

/** The host's settings, with Anthropic's prompt caching on unless they say otherwise. Other providers ignore it. */
export function callSettings({ provider }: ChatModel, settings: CallSettings = {}): CallSettings {
  // Claude on these clouds has its own rules for caching.
  if (/bedrock|vertex/.test(provider)) return settings;
  const { providerOptions } = settings;
  const anthropic = { cacheControl: { type: 'ephemeral' }, ...providerOptions?.anthropic };
  return { ...settings, providerOptions: { ...providerOptions, anthropic } };
}
