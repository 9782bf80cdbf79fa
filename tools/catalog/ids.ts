export const CLAIM_ID = /^[a-z0-9-]+(\.[a-z0-9-]+)+$/;

export const AUDITS_FOLDER = 'audits';
export const SOURCES_FILE = `${AUDITS_FOLDER}/sources.yaml`;
