export { SkillbeltError } from './errors.ts';
