about: A root descriptor takes DATA_STATIC_WHILE_SET_AT_EXECUTE.
source: SRV(t0, flags=DATA_STATIC_WHILE_SET_AT_EXECUTE)
expect:
  dxc: {fields: {parameters: [{flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE]}]}}
  clang: {fields: {parameters: [{flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE]}]}}
