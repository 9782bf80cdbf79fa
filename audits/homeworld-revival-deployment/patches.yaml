- claim: deploy.decline
  file: engine/modules/homeworlds/deployment.ts
  find: 'reply({ form: passForm, run: closeOffer }),'
  replace: 'reply({ form: passForm, run: (game, batch, seat) => deploy(game, terms.claim, seat, { to: terms.sites(game).find((at) => !siteRefusal(game, terms, seat, at)), group: batch.group }) }),'
- claim: deploy.exactly-once
  file: engine/modules/homeworlds/deployment.ts
  find: frames.length === record.length && frames.every(fits)
  replace: frames.length === record.length
