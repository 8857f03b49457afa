about: Only clang has version 1.2.
source: ""
version: "1.2"
expect:
  dxc: unsupported
  clang: {fields: {version: "1.2"}}
