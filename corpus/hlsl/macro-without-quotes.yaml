about: Under -T rootsig, only DXC takes a body that is not in quotes.
args: -T rootsig_1_1 -E RS
hlsl: |
  #define RS CBV(b1)
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {id: err_expected_string_literal}
