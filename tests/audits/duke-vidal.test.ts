import { test } from 'vitest';

const shows = (claim) => ({ meta: { claims: [claim] } });

test.todo('a Tleilaxu ally brings the price of the Duke to 3', shows('duke.revival-discount'));
test.todo('the Tleilaxu cannot revive the Duke as a ghola', shows('q.duke-ghola'));
test.todo('a battle in the Hidden Mobile Stronghold counts', shows('duke.moritani-real-battles'));
test.todo('Moritani cannot take a Duke held by Nexus Cunning', shows('duke.moritani-takes'));
