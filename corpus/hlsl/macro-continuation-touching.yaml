about: Under -T rootsig, DXC keeps the quotes of a literal that starts a continued line.
args: -T rootsig_1_1 -E RS
hlsl: |
  #define RS \
  "CBV(b1)"
expect:
  dxc: {id: dxc-unexpected-element, message: "'\"CBV"}
  clang: {fields: {parameters: [{register: 1}]}}
