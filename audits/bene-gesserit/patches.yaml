- claim: bg.voice-comply
  file: engine/phases/battle/plan-space.ts
  find: 'return this.completes({}, [...this.demands, demand]);'
  replace: 'return true;'
- claim: bg.voice-comply
  file: engine/phases/battle/plan-space.ts
  find: 'return this.completes({}, [...this.demands, demand]);'
  replace: 'return false;'
