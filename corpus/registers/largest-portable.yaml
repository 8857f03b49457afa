about: The largest register that both compilers take is 4294967294.
source: CBV(b4294967294)
expect:
  dxc: {fields: {parameters: [{register: 4294967294}]}}
  clang: {fields: {parameters: [{register: 4294967294}]}}
