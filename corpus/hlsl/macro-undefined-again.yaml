about: "Under -T rootsig, only DXC heeds an #undef of the macro."
args: -T rootsig_1_1 -E RS
hlsl: |
  #define RS "CBV(b1)"
  #undef RS
expect:
  dxc: {id: dxc-undefined-macro, message: RS}
  clang: {fields: {parameters: [{register: 1}]}}
