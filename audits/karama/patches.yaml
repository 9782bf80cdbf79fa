- claim: q.karama-unfunded
  file: engine/phases/bidding/auction.ts
  find: "restarted()); return 'bids';"
  replace: "restarted()); return 'unsold';"
