about: Under -T rootsig, a macro with no body is an empty signature only for DXC.
args: -T rootsig_1_1 -E RS
hlsl: |
  #define RS
expect:
  dxc: {fields: {parameters: []}}
  clang: {id: err_lexing_string}
