// What is done to a Pyodide that has just started. The tests do the same under Node.
const BLOCK = 512;
const YOUNG_OBJECTS = 50_000;
const FOLDER = "/holocron";

/**
 * Put `rules_py` on the path, from the bytes of its tar file. `library()` must return at once the bytes of the
 * whole standard library: it is called if a module outside the core is ever imported. `pools` has such a function for
 * each game whose whole card pool is on this site: see rules_py/pool.
 */
export function install(pyodide, tar, library, pools = {}) {
  const decoder = new TextDecoder();
  const text = (start, length) => decoder.decode(tar.subarray(start, start + length)).split("\0", 1)[0];
  const [folders, names] = [new Set(), []];
  for (let at = 0; tar[at]; ) {
    names.push(text(at, 100));
    const path = `${FOLDER}/${names.at(-1)}`;
    const size = parseInt(text(at + 124, 12), 8);
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) pyodide.FS.mkdirTree(folder);
    folders.add(folder);
    pyodide.FS.writeFile(path, tar.subarray(at + BLOCK, at + BLOCK + size), { canOwn: true });
    at += BLOCK * (1 + Math.ceil(size / BLOCK));
  }
  const fetch = (game) => {
    try {
      return pools[game]();
    } catch {
      return new Uint8Array();
    }
  };
  pyodide.registerJsModule("holocron_pool", { games: Object.keys(pools).join(" "), fetch });
  pyodide.pyimport("sitecustomize").withdraw();
  // Importing makes many objects and no garbage: the usual threshold would search them over and over.
  pyodide.pyimport("gc").set_threshold(YOUNG_OBJECTS);
  pyodide.pyimport("sys").path.append(FOLDER);
  pyodide.pyimport("holocron_package").install(FOLDER, names.join("\n"));
  pyodide.pyimport("holocron_classes").install(FOLDER);
  pyodide.pyimport("holocron_library").install(() => {
    pyodide.FS.writeFile("/lib/library.zip", library());
    return "/lib/library.zip";
  });
}
