export const CHECK_TASKS = { pool: {}, editor: {} };
