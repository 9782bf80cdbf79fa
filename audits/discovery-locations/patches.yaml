- claim: discovery.location-movement
  file: engine/board/routes.ts
  find: beyond.push(...throughGate(annex, at));
  replace: '(at === annex.gate ? frontier : beyond).push(...throughGate(annex, at));'
- claim: discovery.location-movement
  file: engine/board/routes.ts
  find: beyond.push(...throughGate(annex, at));
  replace: '(at === annex.place ? frontier : beyond).push(...throughGate(annex, at));'
