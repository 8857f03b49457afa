about: Under -T rootsig, only DXC expands another macro in the body.
args: -T rootsig_1_1 -E RS
hlsl: |
  #define FIRST "CBV(b1),"
  #define RS FIRST "CBV(b2)"
expect:
  dxc: {fields: {parameters: [{register: 1}, {register: 2}]}}
  clang: {id: err_expected_string_literal}
