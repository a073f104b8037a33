// The visitor's work, in this browser's IndexedDB. All of it is read once, as the page opens.
const STORE = "work";

const finished = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function warn() {
  document.getElementById("unsaved").hidden = false;
}

const values = new Map();
let database;
try {
  const opening = indexedDB.open("factzoo");
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  database = await finished(opening);
  const store = database.transaction(STORE).objectStore(STORE);
  const [keys, stored] = await Promise.all([store.getAllKeys(), store.getAll()].map(finished));
  keys.forEach((key, at) => values.set(key, stored[at]));
} catch {
  warn();
}

// Other tabs hold the work in memory too, and would write it back.
const tabs = new BroadcastChannel("factzoo");
tabs.onmessage = restart;

function restart() {
  database = undefined;
  location.reload();
}

function write(change) {
  if (!database) return;
  try {
    const transaction = database.transaction(STORE, "readwrite");
    transaction.onabort = warn;
    change(transaction.objectStore(STORE));
    transaction.commit();
    return new Promise((resolve) => (transaction.oncomplete = resolve));
  } catch {
    warn();
  }
}

export const load = (key) => values.get(key);

export const keysUnder = (prefix) => [...values.keys()].filter((key) => key.startsWith(prefix));

export function save(key, value) {
  values.set(key, value);
  write((store) => store.put(value, key));
}

export function remove(...keys) {
  for (const key of keys) values.delete(key);
  write((store) => keys.forEach((key) => store.delete(key)));
}

export async function forgetAll() {
  const cleared = write((store) => store.clear());
  database = undefined;
  await cleared;
  tabs.postMessage("cleared");
  restart();
}
