about: A signature compiled on its own can have version 1.0.
source: UAV(u0)
version: "1.0"
context: standalone
expect:
  dxc: {fields: {version: "1.0"}}
  clang: {fields: {version: "1.0"}}
