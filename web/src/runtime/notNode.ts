// Under Electron, Pyodide would take itself to be in Node. It looks as soon as it is imported.
if ("process" in self) Object.defineProperty(self, "process", { value: undefined });
