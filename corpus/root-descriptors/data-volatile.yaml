about: A root descriptor takes DATA_VOLATILE.
source: SRV(t0, flags=DATA_VOLATILE)
expect:
  dxc: {fields: {parameters: [{flags: [DATA_VOLATILE]}]}}
  clang: {fields: {parameters: [{flags: [DATA_VOLATILE]}]}}
