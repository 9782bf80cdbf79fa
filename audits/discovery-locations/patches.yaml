- claim: discovery.location-movement
  file: engine/board/routes.ts
  find: beyond.push(...throughGate(annex, at));
  replace: '(at === annex.gate ? frontier : beyond).push(...throughGate(annex, at));'
- claim: discovery.location-movement
  file: engine/board/routes.ts
  find: beyond.push(...throughGate(annex, at));
  replace: '(at === annex.place ? frontier : beyond).push(...throughGate(annex, at));'
- claim: discovery.location-shelter
  file: engine/board/hazards.ts
  find: places.includes(at)
  replace: "places.includes(at === 'cistern' ? 'gara-kulon' : at)"
- claim: discovery.only-jacurutu-counts
  file: engine/board/places.ts
  find: .filter(isStronghold)
  replace: .filter(() => true)
- claim: discovery.only-jacurutu-counts
  file: engine/board/places.ts
  find: .filter(isStronghold)
  replace: .filter(() => false)
- claim: discovery.testing-station-weather
  file: engine/modules/discoveries/locations/testing-station.ts
  find: if (seat && !steered)
  replace: if (seat)
