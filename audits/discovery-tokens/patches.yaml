- claim: discovery.fremen-peek
  file: engine/modules/discoveries/tokens/stock.ts
  find: 'Hiereg: { seat: FREMEN,'
  replace: "Hiereg: { seat: 'emperor',"
- claim: discovery.guild-peek
  file: engine/modules/discoveries/tokens/stock.ts
  find: 'Smuggler: { seat: GUILD,'
  replace: "Smuggler: { seat: 'emperor',"
