about: Under -T rootsig, only clang decodes an escape.
args: -T rootsig_1_1 -E RS
hlsl: |
  #define RS "CBV(b1)\n"
expect:
  dxc: {code: 4612, message: "Expected ','"}
  clang: {fields: {parameters: [{register: 1}]}}
