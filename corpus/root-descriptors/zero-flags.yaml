about: An explicit zero keeps clang from filling in a root descriptor's default flags.
source: SRV(t0, flags=0)
expect:
  dxc: {fields: {parameters: [{flags: []}]}}
  clang: {fields: {parameters: [{flags: []}]}}
