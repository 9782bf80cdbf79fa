import { measures } from './measures.ts';

const [name, task] = process.argv.slice(2) as [keyof typeof measures, string];
console.log(JSON.stringify(measures[name](JSON.parse(task) as never)));
