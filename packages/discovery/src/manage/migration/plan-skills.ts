import { basename, join, relative } from 'node:path';
import { SkillbeltError } from '@skillbelt/policy';
import { loadCatalog } from '../../catalog/load-catalog.ts';
import { readBundle } from '../install/read-bundle.ts';
import { readSkillContent } from '../install/skill-content.ts';
import { SKILLS_FOLDER } from '../install/skills-root.ts';
import { type Boundary, checkSource } from './boundary.ts';
import { blocked, classify, type Intent } from './classify.ts';
import { fingerprintTarget } from './fingerprint.ts';
import type { VendorSource } from './list-sources.ts';
import type { PlannedAction } from './plan-format.ts';

/** Plans a copy of each vendor skill to `.agents/skills/<its name>`. */
export function planSkills(boundary: Boundary, skills: VendorSource[], replaceExisting: boolean): PlannedAction[] {
  if (skills.length === 0) return [];
  const { workspace, policy } = boundary;
  const loaded = loadCatalog({ workspace, userSkills: false, aiIgnorePolicy: policy });

  return skills.map(({ path, fault }) => {
    const intent: Intent = {
      operation: 'copy-skill',
      target: `${SKILLS_FOLDER}/${basename(path)}`,
      sources: [{ path }],
    };
    try {
      if (fault) throw fault;
      checkSource(boundary, path, 'skill');
      const folder = join(workspace, path);
      const { name } = readBundle(folder);
      intent.target = `${SKILLS_FOLDER}/${name}`;
      const before = fingerprintTarget(boundary, intent.target, 'skill');
      const rival = loaded.get(name)?.directory;
      if (rival && before === undefined) {
        throw new SkillbeltError('name-taken', `${relative(workspace, rival)} already holds a skill named ${name}.`);
      }
      const { digest, leftOut } = readSkillContent(folder, { policy, whole: true });
      return classify({ ...intent, sources: [{ path, digest }], leftOut }, { before, after: digest }, replaceExisting);
    } catch (error) {
      return blocked(intent, error);
    }
  });
}
