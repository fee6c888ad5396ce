// classes.mjs NODE_MODULES LIBRARY FOLDER MODULE...: runs `record` of in_pyodide/classes.py on modules in the folder.
import { pathToFileURL } from "node:url";

const [modules, library, folder, ...wanted] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${modules}/pyodide/pyodide.mjs`));
const pyodide = await loadPyodide({ stdLibURL: library });
pyodide.pyimport("sitecustomize").withdraw();
pyodide.mountNodeFS("/holocron", folder);
pyodide.pyimport("sys").path.append("/holocron");
pyodide.registerJsModule("holocron_pool", { games: "" });
pyodide.pyimport("holocron_classes").record("/holocron", wanted.join(" "));
