about: Punctuation needs no spaces around it.
source: CBV(b1,space=2),SRV(t3)
expect:
  dxc: {fields: {parameters: [{register: 1, space: 2}, {register: 3, space: 0}]}}
  clang: {fields: {parameters: [{register: 1, space: 2}, {register: 3, space: 0}]}}
