- claim: bg.advisor-inert
  file: engine/board/presence.ts
  find: 'return !stack.advisors;'
  replace: 'return true;'
