homeworlds:
  main:
    [
      homeworld.module,
      homeworld.reserves,
      homeworld.threshold,
      homeworld.invade,
      homeworld.battle,
      homeworld.occupier-alone,
      homeworld.occupied-income,
    ]
  karama: ['homeworld.karama*']
  each:
    [
      homeworld.threshold,
      homeworld.battle-bonus,
      homeworld.occupier-alone,
      homeworld.occupier-victory,
      homeworld.occupied-income,
      homeworld.occupied-low,
      'homeworld.karama*',
    ]
caladan:
  name: Caladan
  kind: homeworld
  of: [homeworlds, atreides]
  main: [caladan.high, caladan.low, caladan.occupied]
  rules: ['caladan.*', 'q.caladan-*']
giedi-prime:
  name: Giedi Prime
  kind: homeworld
  of: [homeworlds, harkonnen]
  main: [giedi-prime.high, homeworld.no-low-penalty, giedi-prime.occupied]
  rules: ['giedi-prime.*']
southern-hemisphere:
  name: Southern Hemisphere
  kind: homeworld
  of: [homeworlds, fremen]
  main: [deploy.southern-hemisphere, homeworld.no-low-penalty, southern-hemisphere.occupied]
  rules:
    [
      'southern-hemisphere.*',
      'q.southern-*',
      homeworld.fremen-basic,
      deploy.qualifying-sources,
      deploy.only-this-batch,
      deploy.not-a-shipment,
      deploy.threshold-moment,
      deploy.partial-group,
      deploy.is-entry,
      deploy.destination-scope,
    ]
junction:
  name: Junction
  kind: homeworld
  of: [homeworlds, guild]
  main: [junction.high, junction.low, junction.occupied]
  rules: ['junction.*', 'q.junction-*']
wallach-ix:
  name: Wallach IX
  kind: homeworld
  of: [homeworlds, bene-gesserit]
  main: [wallach-ix.high, wallach-ix.low, wallach-ix.occupied]
  rules: ['wallach-ix.*']
kaitain:
  name: Kaitain
  kind: homeworld
  of: [homeworlds, emperor]
  main: [kaitain.high, kaitain.low, kaitain.occupied]
  rules: ['kaitain.*', 'homeworld.emperor-*', q.emperor-returns]
salusa-secundus:
  name: Salusa Secundus
  kind: homeworld
  of: [homeworlds, emperor]
  main: [salusa.high, salusa.low, salusa.occupied]
  rules: ['salusa.*', 'homeworld.emperor-*', q.emperor-returns]
ix:
  name: Ix
  kind: homeworld
  of: [homeworlds, ixians]
  main: [ix.high, ix.low, ix.occupied]
  rules: ['ix.*', 'q.ix-*']
tleilax:
  name: Tleilax
  kind: homeworld
  of: [homeworlds, tleilaxu]
  main: [deploy.tleilax, tleilax.low, tleilax.occupied]
  rules:
    [
      'tleilax.*',
      deploy.tleilax,
      deploy.only-this-batch,
      deploy.not-a-shipment,
      deploy.threshold-moment,
      deploy.partial-group,
      deploy.is-entry,
      deploy.destination-scope,
    ]
tupile:
  name: Tupile
  kind: homeworld
  of: [homeworlds, choam]
  main: [tupile.high, tupile.low, tupile.occupied]
  rules: ['tupile.*', 'q.tupile-*']
richese-world:
  name: Richese Homeworld
  kind: homeworld
  of: [homeworlds, richese]
  main: [richese-world.high, richese-world.low, richese-world.occupied]
  rules: ['richese-world.*']
ecaz-world:
  name: Ecaz Homeworld
  kind: homeworld
  of: [homeworlds, ecaz]
  main: [ecaz-world.high-poison, ecaz-world.high-victory, ecaz-world.low, ecaz-world.occupied]
  rules: ['ecaz-world.*', 'q.ecaz-world-*']
grumman:
  name: Grumman
  kind: homeworld
  of: [homeworlds, moritani]
  main: [grumman.add, grumman.low-entry, grumman.occupied]
  rules: ['grumman.*', 'q.grumman-*']
