about: A signature compiled on its own is not local unless it says so.
source: SRV(t0)
context: standalone
expect:
  dxc: {fields: {flags: []}}
  clang: {fields: {flags: []}}
