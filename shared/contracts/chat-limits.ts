/** Apart from the shapes, so that the widget can have them without zod. */
export const CHAT_LIMITS = { textChars: 4000, photoBytes: 3 * 1024 * 1024, heartbeatSeconds: 20 } as const;
