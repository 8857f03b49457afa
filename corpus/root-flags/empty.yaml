about: Only clang reads an empty RootFlags as no flags.
source: RootFlags()
expect:
  dxc: {id: dxc-expected-root-flag, message: "'\\)'"}
  clang: {fields: {flags: []}}
