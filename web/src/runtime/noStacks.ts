// Pyodide makes a few errors as it starts. To give the first one a stack, V8 would parse all of this
// script again. The worker puts the limit back once Python has started.
const errors = Error as { stackTraceLimit?: number | undefined };
const usual = errors.stackTraceLimit;
errors.stackTraceLimit = 0;

export function recordStacks(): void {
  errors.stackTraceLimit = usual;
}
