- claim: q.karama-unfunded
  file: engine/phases/bidding/auction.ts
  find: "began again.'); return 'bids';"
  replace: "began again.'); return 'unsold';"
