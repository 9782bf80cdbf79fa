- claim: homeworld.not-territory
  file: engine/phases/mentat/victory.ts
  find: return strongholdsInPlay(scene).filter((land) => {
  replace: return [...strongholdsInPlay(scene), 'caladan'].filter((land) => {
