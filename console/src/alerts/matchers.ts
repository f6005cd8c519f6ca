/** Matchers as people write them: `node=gpu-7`. */

export function written(matchers: Record<string, string>): string[] {
  return Object.entries(matchers).map(([label, value]) => `${label}=${value}`);
}

export function parsed(pairs: string[]): Record<string, string> {
  const matchers = new Map<string, string>();
  for (const pair of pairs) {
    const [, label, value] = /^\s*(\w+)\s*=\s*(.+)$/.exec(pair) ?? [];
    if (!label || !value) throw new Error(`Write "${pair}" like node=gpu-7.`);
    if (matchers.has(label)) throw new Error(`All must match, so ${label} can have one value.`);
    matchers.set(label, value);
  }
  return Object.fromEntries(matchers);
}
