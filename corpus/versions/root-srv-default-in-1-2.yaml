about: Under 1.2 clang gives a root SRV DATA_STATIC_WHILE_SET_AT_EXECUTE, as under 1.1.
source: SRV(t0)
version: "1.2"
expect:
  dxc: unsupported
  clang: {fields: {parameters: [{flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE]}]}}
