about: Both compilers take a wide string as the signature macro.
args: -T rootsig_1_1 -E RS
hlsl: |
  #define RS L"CBV(b1)"
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {fields: {parameters: [{register: 1}]}}
ignored_warnings: encoding prefix
