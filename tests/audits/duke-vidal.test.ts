import { test } from 'vitest';

const shows = (claim) => ({ meta: { claims: [claim] } });
test.todo('Moritani cannot take a Duke held by Nexus Cunning', shows('duke.moritani-takes'));
