// Starts the site where modules and fetch do not work: from an unzipped folder, or inside the one-file edition.
// A classic script. The build calls this function with the site's modules, their imports rewritten to bare names.
/* exported startPacked */

function startPacked({ edition, modules, main, title }) {
  const single = edition === "file";
  const root = single ? "?page=" : new URL("../../", document.currentScript.src).href;
  const onDisk = !location.protocol.startsWith("http");
  const arriving = new Map();

  const withIndex = (address) => address.replace(/^([^?#]*\/)(?=$|[?#])/, "$1index.html");

  /** The reverse of `pack` in packing.py. */
  function unpack(text) {
    const bytes = new Uint8Array(text.length - Math.ceil(text.length / 8));
    for (let at = 0; at < bytes.length; at++) {
      const tops = text.charCodeAt(bytes.length + Math.floor(at / 7));
      bytes[at] = (text.charCodeAt(at) & 127) | ((tops >> at % 7) << 7);
    }
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
  }

  function fromElement(path) {
    return document.querySelector(`script[data-path="${CSS.escape(path)}"]`).textContent;
  }

  function fromScript(path) {
    return new Promise((resolve, reject) => {
      const script = document.createElement("script");
      arriving.set(script, resolve);
      script.src = `${root}${path.split("/").map(encodeURIComponent).join("/")}.js`;
      script.onerror = script.onload = () => {
        arriving.delete(script);
        script.remove();
        reject(new Error(`${path} is missing.`));
      };
      document.head.append(script);
    });
  }

  globalThis.boonbookPacked = {
    edition,
    root,
    // The one file is moved, renamed and sent again; its saves follow its title.
    identity: single ? (onDisk ? `file:${title}` : location.pathname) : new URL(root).pathname,
    href: (path) => (single ? root + path : withIndex(root + path)),
    load: async (path) => unpack(single ? fromElement(path) : await fromScript(path)),
    supply: (text) => arriving.get(document.currentScript)(text),
  };

  if (!single) {
    // Links that the resolver draws end in a slash, which on a disk would list the folder.
    for (const type of ["pointerdown", "focusin", "click"]) {
      addEventListener(
        type,
        (event) => {
          const link = event.target.closest?.("a[href]");
          if (link?.href.startsWith?.(root) && link.pathname.endsWith("/")) link.href = withIndex(link.href);
        },
        true,
      );
    }
  }

  const imports = {};
  for (const [name, source] of Object.entries(modules)) {
    const named = `${source}\n//# sourceURL=${name}`;
    imports[name] = URL.createObjectURL(new Blob([named], { type: "text/javascript" }));
  }
  const script = (properties) => Object.assign(document.createElement("script"), properties);
  document.head.append(script({ type: "importmap", textContent: JSON.stringify({ imports }) }));
  document.head.append(script({ type: "module", src: imports[main] }));
}
