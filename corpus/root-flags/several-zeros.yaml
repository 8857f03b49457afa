about: Zero may be written with several digits.
source: RootFlags(000)
expect:
  dxc: {fields: {flags: []}}
  clang: {fields: {flags: []}}
