/** Local storage that may be absent, full or hold anything. Without it, things last until the page closes. */

const memory = new Map<string, string>();
let usable = true;

export function recall<T>(key: string, fallback: T): T {
  try {
    const text = usable ? localStorage.getItem(`paiyou.${key}`) : memory.get(key);
    const value = text ? JSON.parse(text) : null;
    return value !== null && typeof value === typeof fallback ? value : fallback;
  } catch {
    return fallback;
  }
}

export function remember(key: string, value: unknown): void {
  const text = JSON.stringify(value);
  memory.set(key, text);
  try {
    localStorage.setItem(`paiyou.${key}`, text);
  } catch {
    usable = false;
  }
}
