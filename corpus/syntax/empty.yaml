about: The empty text is a signature with nothing in it.
source: ""
expect:
  dxc: {fields: {version: "1.1", flags: [], parameters: [], static_samplers: []}}
  clang: {fields: {version: "1.1", flags: [], parameters: [], static_samplers: []}}
