- claim: ixians.tokens
  file: engine/board/presence.ts
  find: return !stack.advisors;
  replace: "return !stack.advisors && (stack.seat !== 'ixians' || stack.elite > 0);"
