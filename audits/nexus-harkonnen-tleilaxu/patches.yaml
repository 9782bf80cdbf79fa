- claim: nexus-harkonnen.secret-ally-tleilaxu
  file: engine/modules/nexus-cards/harkonnen/exchange.ts
  find: 'sight.seat === TLEILAXU ? hiddenDancers(sight) : sight.own.traitors'
  replace: 'sight.seat === TLEILAXU ? sight.own.traitors.slice(-2) : sight.own.traitors'
