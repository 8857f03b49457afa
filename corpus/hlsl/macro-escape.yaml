about: Under -T rootsig, only clang decodes an escape.
args: -T rootsig_1_1 -E RS
hlsl: |
  #define RS "CBV(b1)\n"
expect:
  dxc: {id: dxc-expected-comma}
  clang: {fields: {parameters: [{register: 1}]}}
