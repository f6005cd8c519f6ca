/** Hands something to the browser's downloads. It is never shown: it may be a hostile page. */
export function saveAs(name: string, parts: BlobPart[]) {
  const url = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
