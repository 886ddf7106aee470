/** Session storage belongs to one tab and survives a reload. Local storage is shared by the tabs of one address. */
export type StorageArea = "sessionStorage" | "localStorage";

/** Returns a stored value, or null if there is none or the browser forbids storage. */
export function readStored<T>(area: StorageArea, key: string): T | null {
  try {
    return JSON.parse(window[area].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** Stores a value as JSON, if the browser allows that. No caller relies on it to keep the user's work. */
export function writeStored(area: StorageArea, key: string, value: unknown): void {
  try {
    window[area].setItem(key, JSON.stringify(value));
  } catch {
    // Storage is forbidden or full.
  }
}
