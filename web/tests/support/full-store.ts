/** Each of these runs in the page. */

/** Stores noise until the browser takes no more. */
export async function fillStore(): Promise<void> {
  const opening = indexedDB.open("ballast");
  opening.onupgradeneeded = () => opening.result.createObjectStore("ballast", { autoIncrement: true });
  await new Promise((done) => (opening.onsuccess = done));
  for (let isTaken = true; isTaken;) {
    const saving = opening.result.transaction("ballast", "readwrite");
    const noise = Array.from({ length: 8 }, () => crypto.getRandomValues(new Uint8Array(2 ** 16)));
    saving.objectStore("ballast").add(noise);
    isTaken = await new Promise((done) => {
      saving.oncomplete = () => done(true);
      saving.onabort = () => done(false);
    });
  }
  opening.result.close();
}

/** For a browser whose store is too large to fill. */
export function feignFullStore(): void {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = () => {
    throw new DOMException("", "QuotaExceededError");
  };
  document.addEventListener("room", () => (IDBObjectStore.prototype.put = put));
}

/** Undoes either. */
export async function makeRoom(): Promise<void> {
  document.dispatchEvent(new Event("room"));
  await new Promise((done) => (indexedDB.deleteDatabase("ballast").onsuccess = done));
}
