about: Only DXC decodes a hexadecimal escape in the attribute.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b\x31)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {fields: {parameters: [{register: 1}]}}
  clang: {id: err_unevaluated_string_invalid_escape_sequence}
