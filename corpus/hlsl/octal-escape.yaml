about: Only DXC decodes an octal escape in the attribute.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b\062)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 2}]}}
  clang: {id: err_unevaluated_string_invalid_escape_sequence}
