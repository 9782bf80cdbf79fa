export { caseAt, type Case } from './case.ts';
