# The page that the marker's inspector links to. It is read once this folder is under engine/.
false-ledger:
  name: False ledger
  kind: token
  of: [smugglers]
  main: [charity.top-up]
