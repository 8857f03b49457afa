about: clang underlines the whole use of a macro that has a numeric escape.
args: -T cs_6_0 -E main
hlsl: |
  #define BUFFER(rest) "CBV(b\x31" rest
  [RootSignature(BUFFER(")"))]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {id: err_unevaluated_string_invalid_escape_sequence}
