about: An unsigned value may have a plus sign.
source: CBV(b0, space=+1)
expect:
  dxc: {fields: {parameters: [{space: 1}]}}
  clang: {fields: {parameters: [{space: 1}]}}
