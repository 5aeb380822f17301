export const COMMITTEE_TASKS = { pool: {}, editor: {} };
