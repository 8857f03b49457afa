about: A literal 0 stands for no root flags.
source: RootFlags(0)
expect:
  dxc: {fields: {flags: []}}
  clang: {fields: {flags: []}}
