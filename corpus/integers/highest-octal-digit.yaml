about: A single digit up to 7 after a zero means the same to both compilers.
source: CBV(b0, space=07)
expect:
  dxc: {fields: {parameters: [{space: 7}]}}
  clang: {fields: {parameters: [{space: 7}]}}
