/** Whether this is the site of somebody else's project. For one that is, integrations/foreign.ts makes it true. */
export const FOREIGN: boolean = false;
