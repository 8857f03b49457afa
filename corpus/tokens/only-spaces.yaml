about: Spaces alone make an empty signature.
source: "   "
expect:
  dxc: {fields: {parameters: [], static_samplers: []}}
  clang: {fields: {parameters: [], static_samplers: []}}
