export const EXIT = { failed: 1, wrongCall: 2, interrupted: 130 };
