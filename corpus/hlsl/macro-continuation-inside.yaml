about: Under -T rootsig, DXC keeps the quotes of a literal that has a continuation inside.
args: -T rootsig_1_1 -E RS
hlsl: |
  #define RS "CBV(b1),\
    CBV(b2)"
expect:
  dxc: {id: dxc-unexpected-element, message: "'\"CBV"}
  clang: {fields: {parameters: [{register: 1}, {register: 2}]}}
