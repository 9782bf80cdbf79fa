export { backUp } from './backup.ts';
export { StoreError } from './database.ts';
export { Store, type Change, type Commit, type StoredRoom } from './store.ts';
