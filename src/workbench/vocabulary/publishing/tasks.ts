export const PUBLISHING_TASKS = { pool: {}, editor: {} };
