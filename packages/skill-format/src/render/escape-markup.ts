const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Makes text safe inside a tag or an attribute of a prompt's markup. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character] as string);
}

/** An element that holds only text. Quotes stay, since they close nothing there and cost fewer tokens. */
export function element(tag: string, text: string): string {
  return `<${tag}>${text.replace(/[&<>]/g, (character) => ENTITIES[character] as string)}</${tag}>`;
}
