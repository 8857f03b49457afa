about: A signature compiled for 1.0 carries that version.
source: ""
version: "1.0"
expect:
  dxc: {fields: {version: "1.0"}}
  clang: {fields: {version: "1.0"}}
