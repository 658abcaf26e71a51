import { expect, test } from 'vitest';
import { summaryOf } from './summary.ts';

test.each([
  ['Edit images. Do not use for video, e.g. MP4 clips. Use for photos.', 'Edit images. Use for photos.'],
  ["Edit images; don't use this for video.", 'Edit images;'],
  ['Edit images, not for video.', 'Edit images,'],
  ['Edit images. For video, see clip-cutter.', 'Edit images.'],
  ['Edit images. If it is a video, use clip-cutter instead.', 'Edit images.'],
  ['Edit images.\nDO NOT USE FOR: video\nUSE FOR: photos', 'Edit images. USE FOR: photos'],
  ['Edit images. Use this instead of cropping by hand.', 'Edit images. Use this instead of cropping by hand.'],
  ['Edit images. For large photos, use this skill.', 'Edit images. For large photos, use this skill.'],
  ['Skip flaky tests.', 'Skip flaky tests.'],
])('%j is for %j', (description, expected) => {
  expect(summaryOf({ description }).replace(/ +/g, ' ')).toBe(expected);
});

test('when_to_use counts as part of the description', () => {
  expect(summaryOf({ description: 'Edit images.', whenToUse: 'On any photo.' })).toBe('Edit images. On any photo.');
});
