export { backUp } from './backup.ts';
export { StoreError } from './database.ts';
export { Store, type Change, type Commit, type Status, type StoredRoom } from './store.ts';
export { watch } from './watch.ts';
