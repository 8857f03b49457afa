about: A signature without RootFlags has no root flags.
source: SRV(t1)
expect:
  dxc: {fields: {flags: []}}
  clang: {fields: {flags: []}}
