about: The last space that is not reserved is 0xffffffef.
source: CBV(b0, space=4294967279)
expect:
  dxc: {fields: {parameters: [{space: 4294967279}]}}
  clang: {fields: {parameters: [{space: 4294967279}]}}
