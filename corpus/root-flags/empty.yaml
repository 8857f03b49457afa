about: Only clang reads an empty RootFlags as no flags.
source: RootFlags()
expect:
  dxc: {code: 4612, message: "Expected a root signature flag value, found: '\\)'"}
  clang: {fields: {flags: []}}
