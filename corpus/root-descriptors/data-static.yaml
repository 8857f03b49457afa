about: A root descriptor takes DATA_STATIC.
source: SRV(t0, flags=DATA_STATIC)
expect:
  dxc: {fields: {parameters: [{flags: [DATA_STATIC]}]}}
  clang: {fields: {parameters: [{flags: [DATA_STATIC]}]}}
