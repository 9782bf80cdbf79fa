# The order of the index, the sidebar and the rules. Whatever is not listed follows, alphabetically.
- topic: Founding audits
  audits: [placement-cancellation, grumman-stacked-terror, homeworld-revival-deployment, ecaz-duke-acquisition]
  featured: true
- topic: The turn
  audits: [setup-and-turn, storm, spice-blow, charity-and-bidding, revival, shipment-and-movement]
- topic: Battle
- topic: Alliances and victory
- topic: Factions
  audits: [atreides, bene-gesserit, advisors, emperor, fremen, harkonnen, spacing-guild]
- topic: Cards
- topic: Ixians and Tleilaxu
  audits: [ixian-forces, ixian-bidding, hidden-mobile-stronghold, tleilaxu-revival, face-dancers, gholas, zoal]
- topic: CHOAM and Richese
  audits: [choam-economy, choam-worthless, choam-at-war, no-fields]
- topic: Leader Skills
  audits: [skilled-leaders, skills-in-battle]
- topic: Ecaz and Moritani
  audits: [ecaz, ambassadors, ambassador-effects, occupy, moritani, terror]
- topic: Homeworlds
  audits: [homeworlds]
- topic: Discoveries
  audits: [discovery-blows, discovery-tokens]
- topic: Nexus cards
  audits: [nexus-deck]
