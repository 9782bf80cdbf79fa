// The switch, in the process of another project's tests. It is plain CommonJS, so that any module can load it at once.
const { appendFileSync } = process.getBuiltinModule('node:fs');

const { mutant, limits, out, ranAway } = JSON.parse(process.env.DUNE_AUDIT_TRIAL);
const reached = new Set();
const outside = {};
const counts = new WeakMap();
const told = { turns: 1, polls: 1 };

/** At once, since a worker is given no time to speak as it ends. */
function tell(kind, value) {
  appendFileSync(out, `${kind} ${value}\n`);
}

exports.on = (id) => {
  if (!limits && !reached.has(id)) {
    reached.add(id);
    tell('reached', id);
  }
  return id === mutant;
};

exports.tick = (awaits) => {
  const kind = awaits ? 'polls' : 'turns';
  const test = globalThis.__duneAuditCounting?.current() ?? outside;
  if (!counts.has(test)) counts.set(test, { turns: 0, polls: 0 });
  const count = ++counts.get(test)[kind];
  if (!limits) {
    if (count > told[kind]) tell(kind, (told[kind] *= 2));
  } else if (count > limits[kind]) {
    if (test !== outside) test.ran.add(ranAway);
    else if (count === limits[kind] + 1) tell(ranAway, 1);
    throw new Error('A loop does not end.');
  }
};
