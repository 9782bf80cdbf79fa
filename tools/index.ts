export { frontMatterSchema } from './catalog/schemas.ts';
export { buildReport } from './report/build.ts';
export * from './report/types.ts';
export * from './report/vocabulary.ts';
