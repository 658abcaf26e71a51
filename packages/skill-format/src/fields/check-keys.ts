import { type Field, isRecord } from '../frontmatter/field.ts';
import { isRestriction, type KnownKey, knownKey } from '../frontmatter/known-keys.ts';
import { quote, type Report } from '../report.ts';

/** Reports keys that are repeated or out of sight. `known` holds the known key of each field. */
export function checkKeys(fields: Field[], known: (KnownKey | undefined)[], report: Report): void {
  for (let index = 0; index < fields.length; index++) {
    const field = fields[index] as Field;
    const key = known[index];
    if (field.key === '<<') checkMerge(field, report);
    let first = 0;
    while (key ? known[first] !== key : fields[first]?.key !== field.key) first++;
    if (first < index) reportRepeat(key, fields[first] as Field, field, report);
  }
}

function reportRepeat(key: KnownKey | undefined, earlier: Field, field: Field, report: Report): void {
  const differs = JSON.stringify(earlier.value) !== JSON.stringify(field.value);
  const isIdentity = (key === 'name' || key === 'description') && earlier.key === field.key;
  const message = `${quote(key ?? field.key)} is given twice${differs ? ', with different values' : ''}.`;
  const level = differs && (isIdentity || isRestriction(key, report.kind)) ? 'error' : 'violation';
  report[level]('key-repeated', field, message, 'Keep one of them.');
}

/** YAML 1.2 does not merge, though other readers do, so a restriction under `<<` would be lost. */
function checkMerge(field: Field, report: Report): void {
  const keys = [field.value].flat().filter(isRecord).flatMap(Object.keys);
  if (!keys.some((key) => isRestriction(knownKey(key), report.kind))) return;
  report.error(
    'restriction-unreadable',
    field,
    'A restriction stands under the merge key "<<".',
    'Write its keys out.',
  );
}
