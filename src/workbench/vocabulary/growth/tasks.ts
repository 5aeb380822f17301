export const GROWTH_TASKS = { pool: {}, editor: {}, resident: {} };
