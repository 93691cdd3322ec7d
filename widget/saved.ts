/** All that the browser keeps. It holds no message. */
export interface Saved {
  token: string;
  /** Whose conversation it is. */
  owner: string;
  /** The time of the last message that they have seen. */
  seenAt?: string;
}

/** Tells one signed-in customer from another. Only the gateway can say whether an identity is true. */
export function ownerOf(identity: string | undefined): string {
  if (!identity) return "";
  try {
    const { sub, email } = JSON.parse(atob(identity.split(".")[1]?.replace(/-/g, "+").replace(/_/g, "/") ?? ""));
    return `customer ${sub || email}`;
  } catch {
    return "unreadable";
  }
}

export interface Slot<T> {
  get(): T | undefined;
  set(value: T | undefined): void;
}

/** Where the browser forbids storage, the value lasts as long as the page. */
export function slotIn<T>(storage: () => Storage, key: string): Slot<T> {
  let fallback: { value: T | undefined } | undefined;
  return {
    get() {
      try {
        return fallback ? fallback.value : (JSON.parse(storage().getItem(key) ?? "null") ?? undefined);
      } catch {
        return undefined;
      }
    },
    set(value) {
      try {
        if (value === undefined) storage().removeItem(key);
        else storage().setItem(key, JSON.stringify(value));
      } catch {
        fallback = { value };
      }
    },
  };
}
