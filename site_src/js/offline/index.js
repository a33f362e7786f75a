// <boon-offline>: the "Save for offline" control, and the sizes of the two downloads.
import { loadJson, root, storageKey } from "../runtime/site.js";
import { follow } from "./saved.js";
import { canSave, registration } from "./updates.js";

const STORE = storageKey("offline");

const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

/** Resolves once the worker holds the whole site, with whether it does. */
function installed(worker) {
  return new Promise((resolve) => {
    const look = () => ["activated", "redundant"].includes(worker.state) && resolve(worker.state === "activated");
    worker.addEventListener("statechange", look);
    look();
  });
}

class Offline extends HTMLElement {
  #sizes = {};

  #part(name) {
    return this.querySelector(`[data-part="${name}"]`);
  }

  #show(message, ...parts) {
    this.#part("status").textContent = message;
    for (const name of ["save", "remove", "progress"]) this.#part(name).hidden = !parts.includes(name);
  }

  async connectedCallback() {
    this.#part("save").onclick = () => this.#save();
    this.#part("remove").onclick = () => this.#remove();
    this.#sizes = await loadJson("offline.json").catch(() => ({}));
    for (const label of this.querySelectorAll("[data-size]")) {
      const bytes = this.#sizes[label.dataset.size];
      if (bytes) label.textContent = ` (${megabytes(bytes)})`;
    }

    if (this.#sizes.preview) {
      this.#show("This is a live preview, which a saved copy would hide. Saving works on the built site.");
    } else if (!canSave) {
      this.#show("This browser cannot save the site here: that takes an https address, outside private browsing.");
    } else {
      const saved = await registration();
      if (saved?.active) this.#showSaved();
      else if (saved) this.#save();
      else this.#show("Not saved on this device yet.", "save");
    }
  }

  #showSaved() {
    this.#show("Saved on this device. Everything now works without a connection.", "remove");
  }

  async #save() {
    const hadFocus = this.contains(document.activeElement);
    const news = new BroadcastChannel(STORE);
    const failure = new Promise((resolve) => {
      news.onmessage = ({ data }) => (data.failure ? resolve(data.failure) : this.#showProgress(data));
    });
    this.#show("Saving…", "progress");
    navigator.storage?.persist?.().catch(() => {});

    const saved = await navigator.serviceWorker.register(`${root}sw.js`, { scope: root }).catch(() => null);
    const worker = saved?.installing ?? saved?.waiting ?? saved?.active;
    if (worker && (await installed(worker))) {
      follow(saved);
      this.#showSaved();
    } else {
      const silence = new Promise((resolve) => setTimeout(resolve, 3000, "The download did not finish."));
      this.#show(`Not saved. ${await Promise.race([failure, silence])} Try again to carry on from there.`, "save");
    }
    news.close();
    if (hadFocus) this.querySelector("button:not([hidden])").focus();
  }

  #showProgress({ done, total }) {
    Object.assign(this.querySelector("progress"), { max: total, value: done });
    this.#part("amount").textContent = `${megabytes(done)} of ${megabytes(total)}`;
  }

  async #remove() {
    await (await registration())?.unregister();
    await caches.delete(STORE);
    location.reload();
  }
}

customElements.define("boon-offline", Offline);
