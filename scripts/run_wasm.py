"""Runs the `main` of a WebAssembly program. A panic or a call to the outside raises here."""

import sys

import wasmtime

store = wasmtime.Store()
module = wasmtime.Module.from_file(store.engine, sys.argv[1])
linker = wasmtime.Linker(store.engine)
linker.define_unknown_imports_as_traps(module)
program = linker.instantiate(store, module)
sys.exit(program.exports(store)["main"](store, 0, 0))
