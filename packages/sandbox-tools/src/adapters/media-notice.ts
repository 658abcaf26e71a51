import { withNotes } from '../output/truncate.ts';

/** What the model reads in place of a picture that its provider refuses. */
export const MEDIA_REFUSED =
  '[The picture is not shown, because this model or its server takes no pictures. Do not guess what it shows.]';

/** For an SDK that silently drops the pictures of a result when its provider takes none, and keeps the text. */
export function withMediaNotice(text: string): string {
  return withNotes(
    text,
    'If you see no picture here, your provider takes none from tools. Do not guess what it shows.',
  );
}
