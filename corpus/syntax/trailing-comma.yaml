about: Both compilers allow a comma after the last element.
source: CBV(b0),
expect:
  dxc: {fields: {parameters: [{type: CBV}]}}
  clang: {fields: {parameters: [{type: CBV}]}}
