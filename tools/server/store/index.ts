export { backUp } from './backup.ts';
export { isDamage, isLocked, StoreError, storeError, troubleWithFile } from './database.ts';
export { Store, type RoomChange, type Commit, type Listed, type Status, type StoredRoom } from './store.ts';
export { watch } from './watch.ts';
export { LOCK_WAIT_MS } from './writer.ts';
