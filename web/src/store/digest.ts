/** A short text that is the same for the same contents, and differs for any other. */
export async function digest(contents: BlobPart): Promise<string> {
  const hash = await crypto.subtle.digest("SHA-256", await new Blob([contents]).arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(hash)));
}
