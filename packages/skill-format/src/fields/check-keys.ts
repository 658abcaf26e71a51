import type { Field } from '../frontmatter/field.ts';
import { isRestriction, type KnownKey, squash } from '../frontmatter/known-keys.ts';
import { quote, type Report } from '../report.ts';

/** Reports keys that are repeated or misspelled. `known` holds the known key of each field. */
export function checkKeys(fields: Field[], known: (KnownKey | undefined)[], report: Report): void {
  for (let index = 0; index < fields.length; index++) {
    const field = fields[index] as Field;
    const key = known[index];
    if (key && key !== field.key && isRestriction(key, report.kind) && squash(key) !== squash(field.key)) {
      report.warning('key-misspelled', field, `${quote(field.key)} is read as "${key}".`, `Write "${key}".`);
    }
    const first = key ? known.indexOf(key) : fields.findIndex((other) => other.key === field.key);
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
