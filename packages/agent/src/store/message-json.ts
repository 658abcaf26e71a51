import type { ModelMessage } from 'ai';

/** Messages as JSON. The bytes of a file become base64, which the AI SDK takes in their place. */
export function messagesToJson(messages: readonly ModelMessage[]): string {
  return JSON.stringify(messages, function (this: Record<string, unknown>, key: string, value: unknown): unknown {
    // `value` is what `toJSON` has made of a Buffer.
    const original = this[key];
    if (original instanceof ArrayBuffer) return new Uint8Array(original).toBase64();
    return original instanceof Uint8Array ? original.toBase64() : value;
  });
}

export function messagesFromJson(json: string): ModelMessage[] {
  if (!json.includes('"type":"url"')) return JSON.parse(json);
  return JSON.parse(json, (_, value) =>
    value?.type === 'file' && value.data?.type === 'url' && URL.canParse(value.data.url)
      ? { ...value, data: { ...value.data, url: new URL(value.data.url) } }
      : value,
  );
}
